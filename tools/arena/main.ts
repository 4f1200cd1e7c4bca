import { parseArgs } from 'node:util';
import { parseSize } from '../../src/notation/squares.js';
import { Tally, playGame, randomStart } from './match.js';
import { wholeNumber } from './options.js';
import { createPlayer } from './players.js';
import { seededRandom } from './random.js';

// Plays matches. See docs/ai.md.
const { values } = parseArgs({
  options: {
    player: { type: 'string', default: '8@25' },
    against: { type: 'string', default: 'alphabeta@25,uct@25' },
    sizes: { type: 'string', default: '5,7,9' },
    rules: { type: 'string', default: 'siga' },
    games: { type: 'string', default: '100' },
    opening: { type: 'string', default: '4' },
    'as-black': { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    verbose: { type: 'boolean', default: false },
  },
});
const [games, opening, seed] = (['games', 'opening', 'seed'] as const).map((name) => wholeNumber(values, name));
const { rules } = values;

for (const size of values.sizes.split(',').map(parseSize)) {
  for (const name of values.against.split(',')) {
    const starts = seededRandom(seed);
    const player = await createPlayer(values.player, seededRandom(seed + 1));
    const opponent = await createPlayer(name, seededRandom(seed + 2));
    const tally = new Tally();
    const began = performance.now();
    let position = '';
    for (let played = 1; played <= games; played++) {
      const colour = values['as-black'] || played % 2 ? 'black' : 'white';
      if (colour === 'black') position = randomStart({ size, rules }, opening, starts);
      const end = await (colour === 'black'
        ? playGame({ position, rules }, player, opponent)
        : playGame({ position, rules }, opponent, player));
      tally.add(end, colour);
      if (values.verbose)
        console.log(
          `  as ${colour}: ${end.outcome?.winner ?? 'draw'}, ${end.outcome?.reason}, ${end.ply} actions, ${end.position}`,
        );
      if (played % 20 && played < games) continue;
      console.log(
        `${size}×${size} ${values.player} against ${name}, ${played} of ${games}: ${tally}, ${Math.round((performance.now() - began) / 1000)} s`,
      );
    }
  }
}

import { Game } from '../../src/game/game.js';
import { createPlayer } from './players.js';
import { seededRandom } from './random.js';

// Usage: npm run tool -- finishing. Whether the two lowest levels, as Black, finish a won game against level 3.
const ENDINGS = [
  'bbb2/bbb2/5/5/4w b move',
  'bbbbb4/bbbbb4/9/9/9/9/9/9/7ww b move',
  'b1b1b1b1b/9/9/9/3w5/5w3/9/9/b1b1b1b1b b move',
];
const GAMES = 10;
const MOST_ACTIONS = 200;

for (const position of ENDINGS) {
  for (const level of [1, 2]) {
    const random = seededRandom(level);
    const players = { black: await createPlayer(String(level), random), white: await createPlayer('3', random) };
    const lengths: number[] = [];
    for (let played = 0; played < GAMES; played++) {
      const game = new Game({ position });
      while (!game.state.outcome && game.state.ply < MOST_ACTIONS) game.play(await players[game.state.player](game));
      if (game.state.outcome?.winner === 'black') lengths.push(game.state.ply);
    }
    console.log(`${position}: level ${level} wins ${lengths.length} of ${GAMES}, in ${lengths.join(' ')} actions`);
  }
}

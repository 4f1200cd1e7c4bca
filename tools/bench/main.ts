import { readFileSync } from 'node:fs';
import { chooseAction } from '../../src/ai.js';
import { Game, perft } from '../../src/engine.js';
import { SIZES } from '../../src/rules/squares.js';
import { type TimedPerft, nativePerft } from './native.js';

// Usage: npm run bench [-- OTHER_PERFT]. See docs/ai.md.
const RUNS = 5;
const SEARCH_MS = 1000;
const [nativePath] = process.argv.slice(2);

const ourPerft: TimedPerft = (position, depth) => {
  const start = performance.now();
  return { leaves: perft(position, depth), ms: performance.now() - start };
};

const cases = readFileSync('test/cases/perft.tsv', 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .filter(([position]) => !position.endsWith('place'))
  .map(([position, counts]) => ({ position, counts: counts.split(' ').map(Number) }));

for (const size of SIZES) {
  const contenders = nativePath ? [ourPerft, nativePerft(nativePath, size)] : [ourPerft];
  for (const { position, counts } of cases.filter(({ position }) => position.split('/').length === size)) {
    const leaves = counts[counts.length - 1];
    const best = contenders.map(() => Infinity);
    for (let run = 0; run < RUNS; run++) {
      contenders.forEach((contender, index) => {
        const result = contender(position, counts.length);
        if (result.leaves !== leaves) throw new Error(`${result.leaves} leaves instead of ${leaves} from ${position}`);
        best[index] = Math.min(best[index], result.ms);
      });
    }
    const beside = nativePath ? `, ${(best[0] / best[1]).toFixed(2)} times the other's ${best[1].toFixed(0)} ms` : '';
    console.log(position);
    console.log(
      `  perft ${counts.length}: ${best[0].toFixed(0)} ms, ${(leaves / best[0] / 1000).toFixed(0)} million leaves a second${beside}`,
    );

    const start = performance.now();
    const { depth, nodes } = await chooseAction(firstChoiceFrom(position), { level: 8, timeMs: SEARCH_MS });
    const ms = performance.now() - start;
    console.log(
      `  search: depth ${depth} in ${ms.toFixed(0)} ms, ${(nodes / ms / 1000).toFixed(2)} million nodes a second`,
    );
  }
}

function firstChoiceFrom(position: string): Game {
  const game = new Game({ position });
  while (game.state.legal.length === 1) game.play(game.state.legal[0]);
  return game;
}

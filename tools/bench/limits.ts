import { chooseAction } from '../../src/ai.js';
import { Game } from '../../src/engine.js';

// Usage: npm run tool -- limits. Measures how well the computer player keeps its time and memory. See docs/ai.md.
const POSITIONS = [
  '9/9/9/9/9/9/9/9/9 b place',
  'bbbbbwwbb/wwwbwbwwb/wbwbwbbbb/bwbbwwwbb/wbwb1wbbw/wwbbbbwbw/bwbwwwbwb/wwwwwwwbb/wbbbwwwwb b move',
  'bbbww/bb3/w3w/w1w2/b2w1 b move',
  // These two need the largest endgame tables.
  'b7b/9/9/9/4w4/9/9/9/b8 b move',
  'b3b/5/2w2/1w3/b3b b move',
];
const RULE_SETS = ['siga', 'siga capture=optional', 'siga chain=none', 'siga blocked=pass'];
const TIME_MS = 25;

function used(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

const atStart = used();

async function lateness(position: string): Promise<number> {
  const game = new Game({ position });
  const start = performance.now();
  await chooseAction(game, { level: 8, timeMs: TIME_MS });
  return performance.now() - start - TIME_MS;
}

/** From when the abort is due, so the wait for the slice to end counts too. */
async function cancelling(position: string): Promise<number> {
  const game = new Game({ position });
  const due = performance.now() + 10;
  await chooseAction(game, { level: 8, signal: AbortSignal.timeout(10) }).catch((error: Error) => {
    if (error.name !== 'TimeoutError') throw error;
  });
  return performance.now() - due;
}

function report(title: string, times: number[]): void {
  times.sort((a, b) => a - b);
  console.log(
    `${title}: median ${times[times.length >> 1].toFixed(1)} ms, worst ${times[times.length - 1].toFixed(1)} ms, of ${times.length}`,
  );
}

const late: number[] = [];
const cancelled: number[] = [];
for (let run = 0; run < 10; run++) {
  for (const position of POSITIONS) {
    late.push(await lateness(position));
    cancelled.push(await cancelling(position));
  }
}
report('Past timeMs, from a cold start', late);
report('Cancelling', cancelled);
report(
  'Past timeMs, all at once',
  await Promise.all([...POSITIONS, ...POSITIONS, ...POSITIONS, ...POSITIONS].map(lateness)),
);

let peak = 0;
const watch = setInterval(() => (peak = Math.max(peak, used() - atStart)), 5);
await Promise.all(
  RULE_SETS.flatMap((rules) =>
    POSITIONS.flatMap((position) => [7, 7, 8].map((level) => chooseAction(new Game({ position, rules }), { level }))),
  ),
);
clearInterval(watch);
console.log(
  `Memory with ${3 * RULE_SETS.length * POSITIONS.length} calls at once: ${peak.toFixed(0)} MB at the peak, garbage included`,
);

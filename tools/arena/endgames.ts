import { readFileSync } from 'node:fs';
import { playGame } from './match.js';
import { createPlayer } from './players.js';
import { seededRandom } from './random.js';

// Usage: npm run tool -- endgames [PLAYER]. One player takes both sides of every solved endgame.
const WINNERS: Record<string, string | null> = { win: 'black', loss: 'white', draw: null };
const THREE_AGAINST_ONE = [
  'b7b/9/9/9/4w4/9/9/9/b8 b move',
  'bbb6/9/9/9/9/9/9/9/8w w move',
  '9/9/2b6/9/4b4/9/6b2/1w7/9 b move',
];

const player = await createPlayer(process.argv[2] ?? '8', seededRandom(1));
const cases = [
  ...readFileSync('test/cases/endgames.tsv', 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t')),
  ...THREE_AGAINST_ONE.map((position) => [position, 'win']),
];
let missed = 0;
for (const [position, result] of cases) {
  const { outcome } = await playGame({ position }, player, player);
  if (outcome?.winner === WINNERS[result]) continue;
  missed++;
  console.log(`${position} is a ${result}, but ended in ${outcome?.reason} with ${outcome?.winner ?? 'no'} winner`);
}
console.log(`${cases.length - missed} of ${cases.length} endgames ended as they should`);
if (missed) process.exitCode = 1;

import { Game, SigaError, importText, listGames } from '../../src/engine.js';

// Usage: npm run tool -- bench-records.
// Reads each kind of text at two lengths, and fails if the time grows faster than the text.
const SHORT = 10_000;
const GROWTH = 8;
/** A reader that rescans its text would take GROWTH times as long for each character. */
const WORST_RATIO = 3;
/** Below this, a time is mostly noise. */
const FLOOR_MS = 10;

const OPENINGS = [
  '',
  'a1 ',
  '1. a1 a2 2. b1 b2 ',
  'a1 (',
  '[Title "',
  '[Size \ufffd',
  '{[%marks a1=',
  'Rules: ',
  'Black: ',
];
const UNITS = [
  ...' \n\t,(){[\\<&-.1a\ufffd\0',
  ...[
    "t\\[a 'x]\n",
    '[a\\',
    '[a "',
    "[a's]",
    '[a \ufffd',
    '[a "b"]',
    '[a]',
    '" ',
    '<p ',
    '<td>',
    '&amp;',
    '()',
    '{a}',
    'a\0',
  ],
  ...[
    '1.',
    '1. ',
    '\n2.',
    'pass.',
    'black ',
    'Black: ',
    'Black,',
    'size ',
    'Title\n',
    '3. Title\n',
    'al ',
    'i 1i ',
    'a=b ',
  ],
  ...[
    'Game 1. a4 ',
    '1. a4 a5 2. c1\n',
    '[Title "a"] a1\n\n',
    '{[%marks a1]}',
    'a1 ',
    '(2. d1 d2)',
    '(2. b1 d2 (2. e1 e2))',
  ],
  ...[';a', '; ', '//', '<s>', '<a b ', '~', '\u200e', '٤', '{\n[a "b"]', '{\n[a "b"]{', '[Title "a"]\n\n', '* ', '5/'],
  ...['so b1. ', 'pass to ', '12. a1 ', '{[%csl Ga1]}', '{[%a', '(oh c3) ', '(c3) ', 'so 4. ', 'Size: 7\n', 'so. '],
  '[Setup "b4/5/5/5/4w"] 1. a5-a4 2. e1-e2 (1. a5-b5) ',
];

function timeOf(text: string): number {
  const before = process.cpuUsage();
  listGames(text);
  importText(text);
  try {
    Game.fromRecord(text);
  } catch (error) {
    if (!(error instanceof SigaError)) throw error;
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const results = OPENINGS.flatMap((opening) =>
  UNITS.map((unit) => {
    const [short, long] = [SHORT, SHORT * GROWTH].map((length) => timeOf(opening + unit.repeat(length / unit.length)));
    return { kind: JSON.stringify(opening + unit), long, ratio: long / Math.max(short, FLOOR_MS) / GROWTH };
  }),
);
console.log(`${results.length} kinds of text, of ${SHORT} and ${SHORT * GROWTH} characters`);
for (const measure of ['long', 'ratio'] as const) {
  console.log(measure === 'long' ? 'Slowest:' : 'Steepest:');
  for (const { kind, long, ratio } of results.sort((a, b) => b[measure] - a[measure]).slice(0, 5))
    console.log(`  ${kind}: ${long.toFixed(0)} ms, ${ratio.toFixed(1)} times as long for each character`);
}
if (results[0].ratio > WORST_RATIO) process.exitCode = 1;

const game = new Game();
game.setTag('Event', 'Cup');
while (!game.state.outcome) game.play(game.state.legal[(game.state.ply * 7) % game.state.legal.length]);
const file = `${game.toRecord()}\n`.repeat(1000);
const before = performance.now();
const { length } = listGames(file);
console.log(`Listed ${length} games of ${game.state.ply} actions in ${(performance.now() - before).toFixed(0)} ms`);

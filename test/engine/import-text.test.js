import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game, importText, listGames, recordOf, withSetup } from '../../src/engine.ts';
import { CASES, check, readCase, refusalOf } from './helpers.js';

const PROSE = readCase('prose.txt');
const bodyOf = (record) => record.slice(record.indexOf('\n\n')).trim();

test('a newsletter gives its game as far as its fault, with all its words', () => {
  const { record, problems } = importText(PROSE);
  const game = Game.fromRecord(record);
  assert.equal(game.actions.length, 29);
  assert.deepEqual(
    problems.map(({ code, message, line, column, start, end }) => [
      code,
      message,
      line,
      column,
      PROSE.slice(start, end),
    ]),
    [['bad-record', 'Black must capture: c2-c3', 3, PROSE.split('\n')[2].indexOf('C4 to C3') + 1, 'C4 to C3']],
  );
  assert.equal(game.tags.Title, "A game from the club's newsletter");
  assert.equal(game.tree.root.comment, 'We played on the small board, 5x5, with twelve stones each. Black began.');
  assert.match(record, /e3 \{So far both keep away from the middle\.\}/);
  assert.equal(
    game.node.comment,
    'which takes B3. See figure 4. Now White strikes back: 14. White — C4 to C3 (taking C2).',
  );
});

test('the classic game as it is printed goes on from the positions that are offered', () => {
  const classic = readCase('classic.siga');
  const printed = classic.replace(/\[Setup.*\n.*\n|\{.*?\}/g, '').replace('a3-b3xc3', 'a3-b2xc3');
  for (const slip of ['d3-e3xe2xe4', 'd3-e3 (taking E2 and E4)', 'd3-e3xe4, taking e2']) {
    let text = printed.replace('d3-e3xe4', slip);
    const positions = [];
    for (let problem; ([problem] = importText(text).problems) && problem;) {
      positions.push(problem.setup.position);
      text = withSetup(text, problem.setup);
    }
    const [first, second] = classic.match(/(?<=Setup ").*(?="\])/g);
    assert.deepEqual(positions, [first, second, '1bbw1/bb1w1/3w1/ww3/3w1 b move'], slip);
  }
});

for (const [text, body, ...expected] of [
  ['1. a4 a5. Black eyes c3. 2. c1 d1', '1. a4 a5 {Black eyes c3.} 2. c1 d1', 'unsure c3'],
  ['1. a4 a5. Black eyes b1. 2. c1 d1', '1. a4 a5 {Black eyes b1.} 2. c1 d1', 'unsure b1'],
  ['a4 a5 We pass over it (see page 4).', '1. a4 a5 {We pass over it (see page 4).}'],
  ['We like b2. 1. a4 a5', '{We like b2.} 1. a4 a5', 'unsure b2'],
  ['1. a4 a5, and White answered c1 d1 2. Black: e1', '1. a4 a5 {and White answered} 2. c1 d1 3. e1', 'unsure c1'],
  ['1. a4 a5. Not b1. 2. c1', '1. a4 a5 {Not b1.} 2. c1', 'unsure b1'],
  ['1. a4 a5 2. White chose c1 and d1.', '1. a4 a5 {White chose} 2. c1 d1'],
  ['a4 a5. White answered with c1.', '1. a4 a5 {White answered with} 2. c1', 'unsure c1'],
  ['1. a4 a5 so Black wins a stone! See page 12.', '1. a4 a5 {so Black wins a stone! See page 12.}'],
  ['1. a4 a5 2. cl d1 3. e1 e2', '1. a4 a5 {2. cl d1 3. e1 e2}', 'bad-record cl'],
  ['1. a4 a5 3. e1 e2', '1. a4 a5 {3. e1 e2}', 'bad-record 3.'],
  [
    'a4 (c3 is closed) a5 {[%marks z9]} c1',
    '1. a4 {(c3 is closed)} a5 {\\u005b%marks z9]} 2. c1',
    'bad-record c3',
    'bad-record [%marks z9]}',
  ],
  ['a4 {oh a5', '1. a4 {{oh a5}', 'bad-record {'],
  ['1. a4 a5 2. c1\n1. e1', '1. a4 a5 2. c1 {1. e1}', 'bad-record 1.'],
  ['[Size "6"] a4', '{[Size "6"] a4}', 'bad-record [Size "6"]'],
  ['Nothing here', '{Nothing here}', 'bad-record Nothing here'],
]) {
  test(`${JSON.stringify(text)} is imported`, () => {
    const { record, problems } = importText(text);
    assert.deepEqual(
      [bodyOf(record), ...problems.map(({ code, start, end }) => `${code} ${text.slice(start, end)}`)],
      [body, ...expected],
    );
  });
}

test('a text past the limit is a problem, and options are as for a record', () => {
  assert.match(importText('a1 '.repeat(1e6)).problems[0].message, /2 MB/);
  assert.equal(Game.fromRecord(importText('a1', { size: 7 }).record).state.size, 7);
  assert.equal(refusalOf(() => importText('a1', { rules: 'chess' })).code, 'bad-rules');
});

test('any text gives a record that opens, and a record is imported as it is read', () => {
  const names = readdirSync(new URL('typed/', CASES)).map((name) => `typed/${name}`);
  const samples = ['classic.siga', 'prose.txt', ...names].map(readCase);
  const insertion = fc.constantFrom('', ' so ', '(', ')', '{', '}', '[', ' 4. ', ' b3 ', '\n\n', '; ', '!', ' Draw ');
  const met = new Set();
  check(
    fc.property(fc.constantFrom(...samples), fc.noBias(fc.nat()), fc.nat(4), insertion, (sample, at, cut, added) => {
      const text = sample.slice(0, at % sample.length) + added + sample.slice((at % sample.length) + cut);
      const { record, problems } = importText(text);
      assert.equal(Game.fromRecord(record).toRecord(), record);
      let read;
      try {
        read = Game.fromRecord(text).toRecord();
      } catch {
        met.add('refused');
        return;
      }
      met.add('read');
      // Only an import checks what a remark says was taken.
      if (!problems[0]?.message.includes(' takes ')) assert.deepEqual([record, problems], [read, []]);
    }),
    400,
  );
  assert.equal(met.size, 2);
});

test('a file is listed with its tags, and a faulty game spoils only itself', () => {
  const games = [
    '[Event "Cup"]\n[black "Anna"]\n[Result "1/2-1/2"]\n\n1. a4 a5 1/2-1/2',
    '[Event "Open brace"]\n\n1. a4 {oh a5',
    '[Event "No actions"]\n[Result "*"]\n\n{Look.} *',
    '[Event "Open bracket"]\n\n1. a4 (b1 a5',
    '[Event "Illegal"]\n\n1. a4 a4 {No.}',
    'Title: Club evening\nWhite: Jan\n1. a4 a5 White resigns',
  ];
  const file = games.join('\r\n\r\n');
  const listed = listGames(file);
  assert.deepEqual(
    listed.map(({ tags }) => tags),
    [
      { Event: 'Cup', Black: 'Anna', Result: 'draw' },
      ...['Open brace', 'No actions', 'Open bracket', 'Illegal'].map((Event) => ({ Event })),
      { Title: 'Club evening', White: 'Jan', Result: 'black' },
    ],
  );
  const opened = listed.map((game) => {
    try {
      return Game.fromRecord(recordOf(file, game)).actions.length;
    } catch ({ line, column }) {
      return `${line}:${column}`;
    }
  });
  assert.deepEqual(opened, [2, '9:7', 0, '18:7', '22:7', 2]);
});

test('a comment may quote a record', () => {
  const text = '[Size "5"]\n\n1. a4 {As in\n\n[Size "7"]\n1. b1 {this\\} one} a5';
  assert.deepEqual([listGames(text).length, Game.fromRecord(text).state.ply], [1, 2]);
});

test('a file may be 8 MB', () => {
  assert.equal(listGames(`[Title "A"] {${'ż'.repeat(1e6)}} a1\n`.repeat(8)).length, 8);
  assert.match(refusalOf(() => listGames(`{${'ż'.repeat(2 ** 23 - 2)}}`)).message, /2 MB/);
  assert.match(refusalOf(() => listGames(' '.repeat(2 ** 23 + 1))).message, /8 MB/);
});

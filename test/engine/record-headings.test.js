import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, splitRecords } from '../../src/engine.ts';
import { readCase, refusalOf } from './helpers.js';

const TWO_TURNS = '1. a4 a5 2. c1 d1';
const OTHER_TURNS = '1. e1 e2 2. c2 d2';

const read = (text) => Game.fromRecord(text);

test('a heading gives the size and the rules however it is typed', () => {
  for (const heading of [
    'Size: 7\nRules: seega\n',
    'SIZE : 7 × 7\nrules = Seega\n',
    'Board size: 7x7, rules: seega\n',
    '**Size:** 7\n- **Rules**: seega\n',
    'Size\t7\t\nRules\tseega\t\n',
    '"Size","7"\n"Rules","seega"\n',
    '| Size | 7 |\n| Rules | seega |\n',
    'Size: 7\nRules - “seega”.\n',
    'Size 7\nRules seega\n',
    'Size: 7 Rules: seega ',
    '<li>Size: 7</li>\n<li>Rules: seega</li>\n',
    'Size: 7x7\n[Size "7"] Rules: seega\n',
  ]) {
    const { state, tree } = read(heading + TWO_TURNS);
    assert.deepEqual([state.size, state.rules, state.ply, tree.tags], [7, 'seega', 4, []], heading);
  }
  assert.equal(read('Rules: siga capture=optional first=white\na1').state.rules, 'siga first=white capture=optional');
});

test('a heading names the players and the event, on lines of their own or joined by a minifier', () => {
  const tags = [
    ['Title', 'Club evening'],
    ['Black', 'Anna Nowak'],
    ['White', 'Al'],
    ['Date', '2026-12-25'],
  ];
  for (const between of ['\n', ' '])
    assert.deepEqual(
      read(['Club evening', 'Black: Anna Nowak,', 'White: Al', 'Date: 2026-12-25', TWO_TURNS].join(between)).tree.tags,
      tags,
    );
});

test('words that only look like a label or a turn stay a title', () => {
  for (const title of [
    'Rules: the old ones',
    'Size: large',
    'Class size: 25',
    'Size 7 openings',
    'Board 7',
    'Black and White: a first look',
    'Result: a surprise',
    'White resigns',
    '3. Capturing',
    'Class 4a, 5b',
    'Партия 1',
  ]) {
    const { state, tree } = read(`${title}\n${TWO_TURNS}`);
    assert.deepEqual([state.size, state.rules, state.ply, tree.tags], [5, 'siga', 4, [['Title', title]]]);
  }
});

test('a round that no other number follows is a tournament’s', () => {
  assert.deepEqual(read('Round 3\na4 a5').tags, { Title: 'Round 3' });
});

test('a numbered list above turn 1 is part of the heading', () => {
  assert.equal(read(`1. Placing\n2. Moving\n${TWO_TURNS}`).state.ply, 4);
});

test("a title may stand on the first turn's line", () => {
  for (const [text, title] of [
    [`Club evening (round 2) ${TWO_TURNS}`, 'Club evening (round 2)'],
    [`3. Capturing ${TWO_TURNS}`, '3. Capturing'],
    [`25.12.2026 ${TWO_TURNS}`, '25.12.2026'],
    [`[Size "5"] Game 1 ${TWO_TURNS}`, 'Game 1'],
    ['<h2>Final</h2>1) Black: a4 a5 2) White: c1 d1', 'Final'],
    ['[Position "b4/5/5/5/4w"] An ending 31. a5-a4 32. e1-e2', 'An ending'],
  ])
    assert.deepEqual(read(text).tree.tags, [['Title', title]], text);
});

for (const [text, line, column, cause] of [
  ['1. A 1, A 2\n2. c1 d1', 1, 4, /Cannot read "A 1"/],
  ['1. \u04304 \u04305\n2. c1 d1', 1, 4, /Latin letters/],
  ['Final\n1. aa bb\n2. cc dd\n3. e1 e2', 2, 4, /Cannot read "aa"/],
  ['Turn 1: aa bb {Hm.} Turn 2: c1 d1', 1, 9, /Cannot read "aa"/],
  ['1. aa bb 2. c1 d1', 1, 4, /Cannot read "aa"/],
  ['aa bb 2. c1 d1', 1, 1, /Cannot read "aa"/],
  ['al bl\nc1 d1', 1, 1, /Cannot read "al"/],
  ['Black: al and bl\nWhite: c1 and d1', 1, 8, /Cannot read "al"/],
  ['\u04304\na5\nc1', 1, 1, /Latin letters/],
  [`Reply to 1. a1 b1\n${TWO_TURNS}`, 1, 1, /Cannot read "Reply"/],
  ['Size: 6\na1', 1, 1, /5, 7 or 9/],
  ['Size: 7\n[Size "5"]\na1', 2, 1, /only once/],
  ['Rules: seega chain=some\na1', 1, 1, /value for chain/],
]) {
  test(`${JSON.stringify(text)} is refused at ${line}:${column}`, () => {
    const error = refusalOf(() => read(text));
    assert.match(error.message, cause);
    assert.deepEqual([error.code, error.line, error.column], ['bad-record', line, column]);
  });
}

test('several games are refused where the second begins, and splitRecords parts them', () => {
  const classic = readCase('classic.siga').trim();
  const empty = new Game().toRecord().trim();
  for (const games of [
    [TWO_TURNS, OTHER_TURNS, TWO_TURNS],
    [classic, classic],
    [readCase('typed/book-english.txt').trim(), TWO_TURNS],
    [readCase('typed/book-english.txt').replace(/\n13.*/s, ''), TWO_TURNS],
    [`${TWO_TURNS} {The end.} [Result "draw"]`, `[Event "Cup"]\n[Annotator "Anna"]\n${OTHER_TURNS}`],
    ['[Title "A &amp; B"]<br>a4&nbsp;a5', '[Title "C"] e1 e2'],
    ['- 1. a4 a5\n- 2. c1 d1', '- 1. e1 e2\n- 2. c2 d2'],
  ]) {
    for (const between of ['\n', '\r\n\r\n']) {
      const text = games.join(between);
      assert.deepEqual(splitRecords(text), games);
      for (const game of games) read(game);
      const error = refusalOf(() => read(text));
      assert.match(error.message, /Another game starts here/);
      assert.equal(error.line, `${games[0]}${between}`.split('\n').length, text);
    }
  }
  for (const games of [
    [empty, empty, classic, empty],
    [`Game 1\n${TWO_TURNS}`, `Game 2\n\nBlack: Anna\n${OTHER_TURNS}`],
    [`Game A ${TWO_TURNS} White resigns`, `Game B ${OTHER_TURNS}`],
    ['1. a4 a5 *', '1. b1 b2 *'],
    ['a4 a5', 'Size: 7\na4 a5'],
    ['Game 1\n1. a4 a5', 'Game 2\n1. a4 a5'],
    [TWO_TURNS, `{Second.}\n[Result "draw"]\n[Size "7"]\n${OTHER_TURNS}`],
    ['1. a4 oops 2. c1 d1', OTHER_TURNS],
  ])
    assert.deepEqual(splitRecords(games.join('\n\n')), games);
});

test('one game stays in one piece', () => {
  for (const text of [
    readCase('classic.siga').trim(),
    '1. a4 a5\n\n1. c1 d1\n\n1. e1 e2',
    '1. a4 a5 2. c1 d1 (1. e1 e2) [Clock "1:00"] 3. e1 [Result "draw"] [Date "2026"]',
    `${TWO_TURNS}\n\n[Setup "5/5/5/5/5"]\n${OTHER_TURNS}`,
    `Title\n\n[Size "5"]\n\n{[Title "No tag"]}\n\n${TWO_TURNS}`,
  ]) {
    assert.deepEqual(splitRecords(text), [text]);
    read(text);
  }
  assert.deepEqual(splitRecords(' \n'), []);
});

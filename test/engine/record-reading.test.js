import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { lineFrom } from '../../src/game/game-node.ts';
import { CASES, describeTree, readCase, refusalOf } from './helpers.js';

const TYPED_END = 'bbbww/bb1bb/w1b2/wb1bb/b1ww1 w move';
const CLEAN = readCase('typed/clean.txt');
const PLACED = CLEAN.slice(0, CLEAN.indexOf('13.'));
const CAPTURE = '[Position "5/2b2/2w2/b1wb1/4w"]\n';
const WON = '[Position "5/5/5/b1wb1/5"]\n';

const read = (text, defaults) => Game.fromRecord(text, defaults);

test('the classic game replays with its notes and both variations, and round-trips', () => {
  const source = readCase('classic.siga');
  const game = read(source);
  assert.deepEqual([game.state.position, game.state.turn], ['1bbw1/bb1w1/1w1w1/w4/3w1 b move', 31]);
  assert.deepEqual(game.tree.tags, [['Title', 'The classic game']]);
  const line = lineFrom(game.tree.root);
  assert.deepEqual(
    [line[24].comment, line[24].marks],
    ['Black cannot move, so White must give up a stone.', [{ square: 'c2' }]],
  );
  assert.deepEqual(
    line.flatMap(({ children }) => children.slice(1)).map(({ action, comment }) => [action, comment]),
    [
      ['c2-c3', 'The rules demand this fifth capture.'],
      ['d1-e1', 'This is how it can be taken.'],
    ],
  );
  assert.deepEqual(game.toRecord().split(/\s+/), source.split(/\s+/));
  assert.deepEqual(describeTree(read(game.toRecord()).tree), describeTree(game.tree));
});

for (const name of readdirSync(new URL('typed/', CASES)).filter((file) => !file.startsWith('refused'))) {
  test(`typed/${name} is read, whatever its line ends and spaces`, () => {
    const text = readCase(`typed/${name}`).replaceAll('\r', '');
    for (const [from, to] of [
      ['', ''],
      ['\n', '\r\n'],
      ['\n', '\r'],
      ['\n', '\n\n  '],
      ['\n', '<BR>'],
      [' ', '\u00a0'],
      [' ', '\t'],
      [' ', '  '],
      [/ (?!\/)/g, '&nbsp;'],
    ]) {
      assert.equal(read(text.replaceAll(from, to)).state.position, TYPED_END, JSON.stringify(to));
    }
  });
}

test('other ordinary spellings give the same game', () => {
  const expected = read(CLEAN).toRecord();
  for (const [from, spellings] of [
    [
      /(\d+)\. /g,
      [
        '',
        '$1.',
        '$1) ',
        '$1: ',
        '$1 ',
        '$1 . ',
        '$1... ',
        '$1… ',
        '#$1 ',
        'Turn $1: ',
        '\n- ',
        '\n• ',
        ...[...'●○■▪◦‣➢✓§>\uf0b7'].map((bullet) => `\n${bullet} `),
        '\no\t',
        '\n$1\\. ',
        'Round $1: ',
        '\n"$1",',
        '<tr><td>$1</td><td>',
        '\n$1.\n',
        '<li>',
        '<strong>$1.</strong> ',
        '; ',
      ],
    ],
    [
      /-/g,
      [
        '',
        ' ',
        '–',
        ' — ',
        '‑',
        '−',
        '--',
        '->',
        ' => ',
        '→',
        ' ⟶ ',
        '-&gt;',
        '&#8211;',
        '&#x2013;',
        '&ndash;',
        ' to ',
        '\nto ',
        ' moves to ',
        ' na ',
        ' do ',
        '-\n',
      ],
    ],
    [
      /x(?=[de]|b3|c4)/g,
      [
        '×',
        ':',
        'X',
        ' x',
        ' x ',
        ', x',
        '&times;',
        '&#215;',
        ' takes ',
        ', capturing the stone on ',
        ' bije pionka z pola ',
      ],
    ],
    [/x([de]\d|b3|c4)/g, ['', ',', '.']],
    [
      /xc2/g,
      [
        'c2',
        ':c2',
        '× C2',
        'White removes the stone on c2, then Black plays',
        'Białe zdejmują pionka z pola c2; czarne:',
        'W: c2 B:',
      ],
    ],
    [/(\. \w\d) /g, ['$1,', '$1 and ', '$1 i ', '$1 / ', '$1\u200b ', '$1 &amp; ', '$1 + ']],
    [
      /\[Size "5"\]/g,
      [
        '',
        '[size 5]',
        "[ SIZE: '5' ]",
        '[Size="5x5"]',
        '[Size „5”]',
        '[Size «5»]',
        '[Size “5″]',
        '[Size &quot;5&quot;]',
        '[Size &#8220;5&#8221;]',
        '<!-- wp:paragraph -->\n<p class="x">',
      ],
    ],
  ]) {
    for (const spelling of spellings)
      assert.equal(read(CLEAN.replace(from, spelling)).toRecord(), expected, `${from} as ${spelling}`);
  }
});

test('leading lines with no square are the title, then the opening comment', () => {
  for (const title of [
    'Club evening (round 2)',
    'Black to move',
    '7x7, v2',
    'U12 cup',
    '25.12.2026',
    'How to pass the time',
    '1. liga',
    'Żółć i "gęś"!',
  ]) {
    assert.deepEqual(read(`${title}\n=====\n1. a1`).tree.tags, [['Title', title]]);
  }
  const { tags, root } = read('<h2>Final</h2>\n[Size "7"]\nAnna against Jan {A close game.}\n1. a1').tree;
  assert.deepEqual([tags, root.comment], [[['Title', 'Final']], 'Anna against Jan A close game.']);
});

test('comments, remarks, marks and glyphs go to the action before them', () => {
  const { root } = read(
    '{Start [%marks c3]} a1!? {One} (just (so) you know) [really] ({Or} 1. b1 ?? {Two}) {Three [%marks a1-a2] more} a2',
  ).tree;
  const notes = ({ comment, marks, glyph, lead }) => [comment, marks, glyph, lead];
  assert.deepEqual([root, ...root.children].map(notes), [
    ['Start', [{ square: 'c3' }], undefined, undefined],
    ['One just (so) you know really Three more', [{ square: 'a1', to: 'a2' }], '!?', undefined],
    ['Two', undefined, '??', 'Or'],
  ]);
});

test("a comment loses a blog's line breaks and entities, and keeps all other markup as text", () => {
  assert.equal(
    read('{a<br />\r\nb &amp; &lt;br&gt; <b>c</b> &nope; C:\\new \\}}').tree.root.comment,
    'a\nb & <br> <b>c</b> &nope; C:\\new }',
  );
});

test('other tags are kept in order, with inner quotation marks', () => {
  assert.deepEqual(read('[Black “Jan "the Wall" O\'Neil”]\n[Note "a \\"b\\""][Note ""] a1 [Date "2026"]').tree.tags, [
    ['Black', 'Jan "the Wall" O\'Neil'],
    ['Note', 'a "b"'],
    ['Note', ''],
    ['Date', '2026'],
  ]);
});

test('a cross after a step and a space is a removal if one is due, and otherwise a victim', () => {
  assert.equal(read('[Position "bw3/5/w4/5/5 w"] a3-a4 xb5').state.position, 'b4/w4/5/5/5 b move');
  for (const victims of ['xb2 xc3', 'xc3', 'takes b2 and c3']) {
    assert.equal(
      read(`[Position "5/2b2/2w2/bw3/2b1w"] c1-c2 ${victims} e1-e2`).state.position,
      '5/2b2/5/b1b1w/5 b move',
    );
  }
});

test("a victim is its step's, though the step is in two pieces and a removal is due next", () => {
  for (const step of ['a4 a3xb3', 'a4-\na3xb3', 'a4 to\na3 xb3'])
    assert.equal(
      read(`[Position "bbbww/bb1bw/1wb1b/wb1bw/wbbww b move"] ${step}`).state.position,
      'bbbww/1b1bw/b1b1b/wb1bw/wbbww b remove',
    );
});

test('what the record says wins over the defaults', () => {
  const position = 'b4/5/5/5/4w w move';
  const start = (text, defaults) => read(text, defaults).goTo(0);
  assert.deepEqual(
    ['', 'e5', 'f1', 'a7', 'h1', '{i9} a1', '[Setup "b6/7/7/7/7/7/6w"]'].map((text) => start(text).size),
    [5, 5, 7, 7, 9, 5, 7],
  );
  assert.deepEqual(
    ['a1', 'i9', '[Size "5"]', `[Position "${position}"]`].map((text) => start(text, { size: 7 }).size),
    [7, 9, 5, 5],
  );
  assert.deepEqual(
    ['', '[Rules "siga"]'].map((text) => start(text, { rules: 'seega' }).rules),
    ['seega', 'siga'],
  );
  assert.deepEqual(
    ['e1-e2', '[Size "5"]', '[Size "7"]', '[Position "5/5/5/5/5"]'].map(
      (text) => start(text, { position, size: 9 }).position,
    ),
    [position, position, '7/7/7/7/7/7/7 b place', '5/5/5/5/5 b place'],
  );
  assert.equal(refusalOf(() => read('a1', { rules: 'chess' })).code, 'bad-rules');
});

test('a Result ends a game that play has not ended', () => {
  for (const [text, winner, reason] of [
    ['[Result "white"] a1', 'white', 'resignation'],
    ['[Result "Draw"] [Reason "Agreement"] a1', null, 'agreement'],
    ['a1 [Result "1/2-1/2"]', null, 'agreement'],
    ['1. a1 a2 2. White resigns.', 'black', 'resignation'],
    ['[Result "white"] a1\nBlack resigned.', 'white', 'resignation'],
    ['a1 Białe poddały się', 'black', 'resignation'],
    ['[Result "black"] [Reason "Timeout"] a1', 'black', 'timeout'],
    ['[Reason "timeout"] a1 [Result "black"]', 'black', 'timeout'],
    ['[Result "draw"] [Reason "timeout"] a1', null, 'agreement'],
    [`[Result "black"] [Reason "captured-all"] ${WON}a2-b2`, 'black', 'captured-all'],
    [`[Result "*"] ${WON}a2-b2 *`, 'black', 'captured-all'],
  ])
    assert.deepEqual(read(text).state.outcome, { winner, reason }, text);
  assert.equal(read('[Result "*"] [Reason ""] a1 *').state.outcome, null);
  const { node } = read('[Result "black"] [Reason "Out of time"] a1');
  assert.deepEqual([node.kind, node.ply, node.comment], ['ending', 1, 'Out of time']);
});

for (const [text, line, column, cause] of [
  [readCase('typed/refused-chain-cut-short.txt'), 14, 5, /^Black must capture: c2-c3$/],
  [readCase('typed/refused-wrong-victim.txt'), 13, 9, /^b2-c2 takes d2, not b3$/],
  [readCase('typed/refused-stone-missing.txt'), 3, 4, /^Turn 3 has one stone too few/],
  [readCase('typed/refused-first-turn-mistyped.txt'), 1, 4, /^Cannot read "al"/],
  [readCase('typed/refused-two-games.txt'), 4, 1, /^Another game starts here/],
  [readCase('typed/refused-two-columns.txt'), 1, 15, /^Turn 7 follows turn 1/],
  [readCase('typed/refused-by-colour.txt'), 2, 8, /^The line labelled "Black" holds the other side's turns/],
  [`${WON}a2-b2 Black resigns`, 2, 7, /result is black, not white/],
  ['a1 White resigns a2', 1, 18, /game is over/],
  [`${PLACED}\nb2-c2`, 4, 1, /White must remove/],
  [`${CAPTURE}a2-b2 xc3`, 2, 7, /takes c2, not c3/],
  [`${CAPTURE}a2-b2 takes c2 and c3`, 2, 20, /must move/],
  [`${CAPTURE}a2-b2 2. xc2`, 2, 10, /removed only when/],
  [`${WON}a2-b2 b2-b3`, 2, 7, /game is over/],
  ['a1\r\nhello a2', 2, 1, /Cannot read "hello"/],
  ['<p>a1&nbsp;a2<br>a3&#160;a1</p>', 1, 26, /a1 is already taken/],
  ['a1 a2<br />\r\n<p>\n &lt;', 3, 2, /Cannot read "<"/],
  ['1. b2 to c2', 1, 4, /must place/],
  ['1. removes a1', 1, 12, /must place/],
  ['1. k4 k5\n2. a1', 1, 4, /Cannot read "k4"/],
  ['1. a10', 1, 4, /a10 is not on this board/],
  ['a1 44 a2', 1, 4, /Cannot read "44"/],
  ['[Size "5"] f1', 1, 12, /f1 is not on this board/],
  ['Page not found', 1, 1, /no action or tag/],
  ['a1 {oh', 1, 4, /\{ is never closed/],
  ['a1 (a2', 1, 4, /\( is never closed/],
  ['a1 (oh', 1, 4, /\( is never closed/],
  ['a1 )', 1, 4, /closes nothing/],
  ['a1 }', 1, 4, /Cannot read "\}"/],
  ['(a1)', 1, 1, /must follow an action/],
  ['a1 (1. )', 1, 8, /must follow an action/],
  ['a1 (a2 a2)', 1, 8, /already taken/],
  ['a1!!!', 1, 5, /must follow an action/],
  ['a1 [a2 a3]', 1, 4, /Write a tag/],
  ['[Title "Lost]\n[Size "7"]', 1, 1, /Write a tag/],
  ['a1 {see\nthis [%marks f6]}', 2, 6, /off the 5×5 board/],
  ['{[%marks c3}', 1, 2, /\[ is never closed/],
  ['\n[Size "6"]', 2, 1, /5, 7 or 9/],
  ['[Rules "go"]', 1, 1, /siga, seega/],
  ['[Size "5"] [Size "7"]', 1, 12, /only once/],
  ['a1 [Rules "seega"]', 1, 4, /before the first action/],
  [`[Size "7"]\n${CAPTURE}`, 2, 1, /not 7×7/],
  ['[Size "7"] [Setup "b4/5/5/5/4w"]', 1, 12, /not 7×7/],
  ['a1 [Setup "b4/5/5/5/4w b chain"]', 1, 4, /no capture/],
  ['[Result "1-0"]', 1, 1, /black, white or draw, not "1-0"/],
  [`${WON}[Result "draw"] a2-b2`, 2, 1, /is black, not draw/],
  [`${WON}[Reason "resignation"] a2-b2`, 2, 1, /not end the game by resignation/],
  ['[Result "draw"] [Reason "repetition"] a1', 1, 17, /not end the game by repetition/],
  ['[Result "black"] [Reason "agreement"]', 1, 18, /not end the game by agreement/],
  ['a1 [Result "draw"] a2', 1, 20, /game is over/],
  ['a1 [Result "draw"] [Setup "5/5/5/5/5"]', 1, 20, /game is over/],
]) {
  test(`${JSON.stringify(text.slice(-40))} is refused at ${line}:${column}`, () => {
    const error = refusalOf(() => read(text));
    assert.match(error.message, cause);
    assert.deepEqual([error.code, error.line, error.column], ['bad-record', line, column]);
  });
}

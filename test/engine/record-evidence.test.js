import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game, SigaError } from '../../src/engine.ts';
import { check, pick, randomSource, refusalOf } from './helpers.js';

const TURNS = [
  'a4 a5',
  'c1 d1',
  'e1 e2',
  'c2 d2',
  'b4 b5',
  'd3 e3',
  'd4 e4',
  'a2 d5',
  'b2 c5',
  'b3 c4',
  'a1 b1',
  'a3 e5',
];
const PLACED = TURNS.map((stones, index) => `${index + 1}. ${stones}`).join(' ');
const CHAIN = 'xc2 b2-c2 e2-d2 e1-e2 b1-b2 c2-c3';
const CORNERS = '[Position "b4/5/5/5/4w b"]';
const EMPTY = '[Setup "5/5/5/5/5"]';

const read = (text) => Game.fromRecord(text);
/** The actions as the writer gives them, on one line. */
const actionsOf = (text) => read(text).toRecord().split('\n\n')[1].trim().replaceAll('\n', ' ');
/** Puts the turns in order where a layout has `_`. */
const filled = (layout, turns = [...TURNS]) => layout.replaceAll('_', () => turns.shift());

test('numbers may count turns, rounds or actions, and repeat', () => {
  for (const layout of [
    '1. _ _ 2. _ _',
    '1. _ 1... _ 2. _ 2... _',
    '1. _ 3. _ 5. _ 7. _',
    '1. _\n1. _\n1. _\n1. _',
    '1. _ _ _ 4. _',
    '_ _ 3. _ _',
    '1. _ _ 2. _ 4. _',
    '1. _ 7. _ 3. _ 4. _',
    '1. _ 2. _ 1. _ 4. _',
    '1. _ 2. _ 2. _ 4. _',
    '7. _ 2. _ 3. _ 4. _',
    'Turn 1\n_\nTurn 2\n_\n3. Black\n_\n4.\nWhite\n_',
    '1 _ _ 2 _ _',
    'Black,White\n1,_,_\n2,_,_',
    '1. _ 2. _ 3. _ 4. _\n5.\n6.\n7.',
    '1. a4 2. a5 3. c1 4. d1 5. e1 6. e2 7. c2 8. d2',
    '1. a4 {Good.} 1... a5 2. c1 (d5) 2... d1 3. e1 e2 c2 4. d2',
  ])
    assert.equal(actionsOf(filled(layout)).replace(/ [{(].*?[)}]/g, ''), filled('1. _ 2. _ 3. _ 4. _'), layout);
});

test('from a position the numbers start anywhere', () => {
  assert.equal(read(`${CORNERS} 21. a5-a4 22. e1-e2 23. a4-a3`).state.ply, 3);
});

test('a count may start afresh after a Setup, and with the first step', () => {
  for (const text of [`1. a1 a2 2. b1 b2 ${EMPTY} 1. a1 a2 2. c1`, `1. a1 a2 2. b1 b2 1. ${EMPTY} a1 a2 2. c1`])
    assert.equal(read(text).state.ply, 8);
  assert.equal(read(`${PLACED}\n1. ${CHAIN} 2. c1-c2`).state.ply, 31);
});

test('rounds may be counted in any usual way where White steps first', () => {
  const placed = `[Rules "seega"] ${filled('1. _ _ 2. _ _ 3. _ _ 4. _ _ 5. _ _ 6. _ _')}`;
  const steps = ['c4-c3', 'b4-c4', 'b3-b4', 'b2-b3'];
  for (const layout of ['7. _ _ 8. _ _', '_ 7. _ _ 8. _', '7... _ 8. _ _ 9. _'])
    assert.equal(read(`${placed} ${filled(layout, [...steps])}`).state.ply, 28, layout);
  for (const layout of ['1... _ 2. _ _ 3. _', '1. _ _ 2. _ _'])
    assert.equal(
      read(`[Position "b4/5/5/5/4w w"] ${filled(layout, ['e1-e2', 'a5-a4', 'e2-e3', 'a4-a3'])}`).state.ply,
      4,
    );
});

test('labels and line breaks that fit the game are read', () => {
  for (const layout of [
    'Black: _ White: _\nBlack: _ White: _',
    '**Black**: _\n**White**: _\n<b>Black</b>: _\n<b>White</b>: _',
    'Black\n_\nWhite\n_\nBlack\n_\nWhite\n_',
    'Czarne _ Białe _ Czarne _ Biale _',
    'Cz. _ B. _ Cz. _ B. _',
    'B. _ W. _ B. _ W. _',
    '● _\n● _\n● _\n● _',
    '_, Black\n_, White\n_, Black\n_, White',
    '_ black _ white _ black _ white',
    'Black plays _ _ _ _',
    '_ _\nBlack White\n_ _',
    'a4\na5\nc1\nd1\ne1\ne2\nc2\nd2',
    'a4 a5 c1\nd1 e1 e2\nc2 d2',
    'a4 a5\nc1\nd1 e1\ne2\nc2 d2',
  ])
    assert.equal(actionsOf(filled(layout)), filled('1. _ 2. _ 3. _ 4. _'), layout);
  for (const removal of ['White: xc2 Black:', 'Black: xc2', 'White removes the white stone on c2'])
    assert.equal(read(`${PLACED} 13. ${removal} b2-c2 takes the white stone on d2`).state.ply, 26, removal);
});

test('a numbered variation that cannot replace one action replaces its turn', () => {
  for (const [text, expected] of [
    ['1. a1 a2 2. b1 b2 (2. d1 d2)', '1. a1 a2 2. b1 (2. d1 d2) b2'],
    ['1. a1 a2 2. b1 b2 (2. b1 d2)', '1. a1 a2 2. b1 (2. b1 d2) b2'],
    ['1. a1 a2 2. b1 b2 ({Or} 2. d1 d2 3. e1 e2 (3. c1 c2))', '1. a1 a2 2. b1 ({Or} 2. d1 d2 3. e1 (3. c1 c2) e2) b2'],
    ['1. a1 a2 2. b1 b2 (1. d1 d2)', '1. a1 (1. d1 d2) a2 2. b1 b2'],
    ['a1 a2 b1 b2 (2. d1 d2)', '1. a1 a2 2. b1 (2. d1 d2) b2'],
    ['1. a1 a2 b1 b2 (1... d1 d2)', '1. a1 a2 2. b1 (2. d1 d2) b2'],
    ['1. a1 a2 b1 b2 (1. d1 d2)', '1. a1 (1. d1 d2) a2 2. b1 b2'],
    ['1. a1 a2 2. b1 b2 (2. d1)', '1. a1 a2 2. b1 b2 (d1)'],
    ['1. a1 a2 2. b1 b2 (2. d1 3. e1 e2)', '1. a1 a2 2. b1 b2 (d1 3. e1 e2)'],
    ['1. a1 a2 2. b1 b2 (d1 d2)', '1. a1 a2 2. b1 b2 (d1 3. d2)'],
    ['1. a1 2. a2 (2. d1 3. d2 4. e1)', '1. a1 a2 (d1 2. d2 e1)'],
    [`${CORNERS} 1. a5-a4 2. e1-e2 (1. a5-b5)`, '1. a5-a4 (1. a5-b5) 2. e1-e2'],
    [`${CORNERS} 1. a5-a4 2. e1-e2 (1. e1-d1 2. a4-a3)`, '1. a5-a4 2. e1-e2 (2. e1-d1 3. a4-a3)'],
  ])
    assert.equal(actionsOf(text), expected, text);
  assert.match(actionsOf(`${PLACED} 13. ${CHAIN} (13. xc4 b4-c4)`), /13\. xc2 \(13\. xc4 b4-c4/);
});

for (const [layout, line, column, cause] of [
  ['1. a4 2. c1 d1', 1, 4, /one stone too few/],
  ['1. a4 2. c1 d1 3. e1 e2', 1, 4, /one stone too few/],
  ['1. _ 2. c1 3. e1 e2', 1, 13, /Turn 2 has one stone too few/],
  ['1. _\n2. c1 d1 b1\n3. e1 e2\n4. c2 d2', 2, 4, /too many/],
  ['1. _ c1\n2. e1 e2 c2 d2', 1, 4, /one stone too few/],
  ['1. _\n1. c1\n1. e1 e2', 2, 4, /one stone too few/],
  ['- _\n- c1\n- e1 e2\n- c2 d2', 2, 3, /one stone too few/],
  ['a4, a5\nc1\ne1, e2', 2, 1, /one stone too few/],
  ['|1|_|_|\n|2|e1|c2 d2|', 2, 4, /one stone too few/],
  ['_, c1, e1 e2, c2 d2', 1, 8, /one stone too few/],
  ['1. _\n3. _', 2, 1, /Turn 3 follows turn 1/],
  ['1. _\n2. _\n4. _\n5. _', 3, 1, /Turn 4 follows turn 2/],
  ['1. _\n2.\n3. _', 3, 1, /Turn 3 follows turn 2/],
  ['1. _ 3. _\n2. _', 1, 10, /columns/],
  ['1. _ 3. _\n2. _ 4. _', 1, 10, /columns/],
  ['1. _ _ 4. _ _\n2. _ _ 5. _ _', 1, 16, /columns/],
  ['1. _ _\n2. _\n3. _ _', 3, 1, /a turn is missing/],
  ['1. _ 2. _ 3. _ _ 4. _ _ 5. _', 1, 34, /Turn 4 follows turn 3/],
  [`${CORNERS}\n1. a5-a4 2. e1-e2 4. e2-e3`, 2, 19, /Turn 4 follows turn 2/],
  [`${CORNERS}\n1. a5-a4 2. e1-e2 1. a4-a3`, 2, 19, /Another game/],
  [`${PLACED}\n13. xc2 b2-c2 14. e2-d2`, 2, 15, /Turn 13 is not over/],
  ['1. _ 2. _ (3. e1 e2)', 1, 20, /Turn 2/],
  ['1. _ 2. _ (2. e1 e2 3. a4)', 1, 32, /a4 is already taken/],
  ['1. _ 2. _ (2. e1 e2 3. b1 4. b2 b3)', 1, 32, /Turn 3 has one stone too few/],
  ['1. White: _\n2. Black: _', 1, 11, /"White" is the other side's/],
  ['Black: _\nBlack: _', 2, 8, /"Black" is the other side's/],
  ['Czarne: a4\nBiałe: c1 d1', 2, 8, /"Białe" is the other side's/],
  [`${CORNERS}\nWhite: a5-a4`, 2, 8, /other side's/],
  ['Black: _, _, _\nWhite: _, _, _', 2, 8, /labelled "Black" holds the other side's turns/],
  ['Black: _, _, _; White: _, _, _', 1, 36, /labelled "Black" holds/],
  ['● _, _, _\n○ _, _, _', 2, 3, /labelled "●" holds/],
  ['B: _, _\nW: _, _', 2, 4, /labelled "B" holds/],
  ['Black\n_\n_\n_\nWhite\n_\n_\n_', 6, 1, /labelled "Black" holds/],
  ['No;White;Black\n1;_;_', 2, 3, /"White" is the other side's/],
  ['| | Black | White |\n|-|-|-|\n| 1 | | _ |', 3, 9, /"White" is the other side's/],
  ['Round\tWhite\n1\t_\n2\t_', 2, 3, /"White" is the other side's/],
  ['_\n4 c1', 2, 1, /Cannot read "4"/],
  ['2. _ 3. _', 1, 1, /This is turn 1, not 2/],
  ['21. _ 22. _ 23. _', 1, 1, /This is turn 1, not 21/],
  ['Cz. _ B. _ B. _', 1, 23, /"B" is the other side's/],
  ['⚪ _', 1, 3, /"⚪" is the other side's/],
]) {
  test(`${JSON.stringify(layout.slice(-40))} is refused at ${line}:${column}`, () => {
    const error = refusalOf(() => read(filled(layout)));
    assert.match(error.message, cause);
    assert.deepEqual([error.code, error.line, error.column], ['bad-record', line, column]);
  });
}

test('with one token dropped, doubled, swapped or mistyped, no stone changes colour in silence', () => {
  const numberings = {
    turns: (ply) => (ply % 2 ? '' : `${ply / 2 + 1}.`),
    'turns and colours': (ply) => (ply % 2 ? '' : `${ply / 2 + 1}. ${ply % 4 ? 'White' : 'Black'}:`),
    'rounds with dots': (ply) => (ply % 2 ? '' : `${(ply >> 2) + 1}${ply % 4 ? '...' : '.'}`),
    actions: (ply) => `${ply + 1}.`,
  };
  const slips = {
    drop: (tokens, at) => tokens.toSpliced(at, 1),
    double: (tokens, at) => tokens.toSpliced(at, 0, tokens[at]),
    swap: (tokens, at) => tokens.toSpliced(at, 2, ...tokens.slice(at, at + 2).reverse()),
    mistype: (tokens, at, random) => {
      const letters = [...tokens[at]].toSpliced(random(tokens[at].length), 1, pick(random, ['', ...'abxl1270 -.,']));
      return tokens.with(at, letters.join(''));
    },
  };
  const met = new Set();
  const choice = (options) => fc.constantFrom(...Object.keys(options));
  check(
    fc.property(choice(numberings), choice(slips), fc.noShrink(fc.integer()), (numbering, slip, seed) => {
      const random = randomSource(seed);
      const game = new Game({ size: pick(random, [5, 5, 7]) });
      const colours = new Map();
      const tokens = [];
      const plies = 2 * (3 + random(10));
      for (let ply = 0; ply < plies; ply++) {
        const square = pick(random, game.state.legal);
        colours.set(square, game.state.player);
        game.play(square);
        tokens.push(numberings[numbering](ply), square);
      }
      const beforeNumber = pick(random, [' ', '\n']);
      const written = tokens.filter(Boolean);
      const text = slips[slip](written, random(written.length), random)
        .map((token) => (/^\d/.test(token) ? beforeNumber : ' ') + token)
        .join('');
      let result;
      try {
        result = read(text);
      } catch (error) {
        assert.ok(error instanceof SigaError && error.line && error.column, error);
        met.add(`${slip} refused`);
        return;
      }
      met.add(`${slip} read`);
      result.goTo(0);
      const squares = text.match(/[a-g]\d/g);
      assert.deepEqual(result.actions, squares, text);
      for (const square of squares) {
        // A square that was mistyped as another free one is a stone of its own.
        if (colours.has(square)) assert.equal(result.state.player, colours.get(square), `${square} in ${text}`);
        result.redo();
      }
    }),
    1200,
  );
  assert.equal(met.size, 8);
});

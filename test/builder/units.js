import fc from 'fast-check';
import { Game } from '../../src/engine.ts';
import { movesOf } from '../../src/builder/unit/moves.ts';
import { obstacleOf } from '../../src/builder/unit/obstacles.ts';
import { emptyPosition, readStart } from '../../src/builder/unit/start.ts';
import * as model from '../../src/builder/unit/unit.ts';

export const TRAP = '5/4b/1b3/5/3bw b move';

/** A chapter with the moves of `record`, played from its position. */
export function chapterOf(fields = {}, record = '') {
  const chapter = { ...model.newChapter(), ...fields };
  return record ? { ...chapter, ...movesOf(Game.fromRecord(record, chapter)) } : chapter;
}

export function unitOf(chapters, fields = {}) {
  return { ...model.blankUnit('en'), chapters, ...fields };
}

/** A unit or a chapter without its identity, to compare with one that was made apart from it. */
export const contentOf = (made) => JSON.parse(JSON.stringify(made, (key, value) => (key === 'id' ? undefined : value)));

/** `b4-b3` solves it, and any other step, such as `d3-d4`, is a mistake. */
export const oneStepPuzzle = (fields) =>
  chapterOf(
    { kind: 'puzzle', position: '4w/1b3/2wb1/5/w4 b move', rules: 'siga capture=optional', ...fields },
    'b4-b3',
  );

export const trapPuzzle = (fields) =>
  chapterOf({ kind: 'puzzle', position: TRAP, ...fields }, 'e4-e3 (d1-d2? {Two ways out.}) e1-e2 d1-e1 {Shut.}');

/** What ends or opens something in HTML, XML, Markdown, JSON, a record, a link or a blog's own markup. */
const AWKWARD = [
  ...[
    '</script>',
    '<!--',
    '-->',
    ']]>',
    '<![CDATA[',
    '</siga-board>',
    '</section>',
    '<img src=x onerror=ran=1>',
    '<br>',
  ],
  ...[
    '&amp;',
    '&#10;',
    '&',
    '"',
    "'",
    '\\',
    '\\u0041',
    '{',
    '}',
    '{{ a }}',
    '[gallery]',
    '[%marks a1]',
    '(',
    '#',
    '%',
    '+',
  ],
  ...['*', '**', '_', '`', '- ', '1. ', '[a](https://example.org/?a=1&b)', 'https://example.org/ż', '$&', '$1'],
  ...[' ', '  ', '\n', '\n\n', '\t', '\u00a0', '\u2028', '\ufeff', '\ufffd', 'żółć', 'مرحبا', '🙂', 'stone'],
];

const words = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 3 })), { maxLength: 7 })
  .map((pieces) => pieces.join(''));
const line = words.map(model.cleanLine);
const marks = fc.subarray(['c3', 'b2-c2', 'a1=A', 'e5=ż', 'd4=<b>', 'd1="&', 'a2=}]']).map((some) => some.join(' '));

const position = fc.oneof(
  fc.constantFrom(5, 7, 9).map(emptyPosition),
  // The second is blocked, so that the engine spells it otherwise, and the last cannot be played from.
  fc.constantFrom(TRAP, '5/5/5/w4/bw3 b move', '7/7/7/4b2/1b2w2/7/3bw2 w move', 'bbbbb/bbbbb/bbbbb/5/w4 b place'),
);

const step = fc.record({
  back: fc.nat(2),
  choice: fc.nat(),
  comment: words,
  wrong: words,
  marks,
  glyph: fc.constantFrom('', '!', '?', '!?'),
});

/** Plays and annotates as an author would, going back now and then for a variation. */
function withMoves(chapter, steps) {
  if (obstacleOf({ ...chapter, kind: 'game', goal: 'none' })) return chapter;
  const game = new Game(chapter);
  game.annotate({ marks: chapter.marks, comment: steps[0]?.comment });
  for (const { back, choice, ...notes } of steps) {
    if (!back || game.state.outcome) game.undo();
    game.addVariation(game.state.legal[choice % game.state.legal.length]);
    game.annotate(notes);
  }
  return { ...chapter, ...movesOf(game) };
}

const chapter = fc
  .record({
    title: line,
    text: words.map(model.cleanText),
    textAfter: words.map(model.cleanText),
    options: fc.constantFrom({}, { orientation: 'flipped' }, { hide: 'hint undo', 'black-name': '"Ola" <b>' }),
    kind: fc.constantFrom(...model.KINDS),
    caption: line,
    position,
    rules: fc.constantFrom('siga', 'seega', 'siga capture=optional'),
    marks,
    computer: fc.constantFrom(...model.COMPUTER_SIDES),
    level: fc.integer({ min: 1, max: 8 }),
    goal: fc.constantFrom(...model.GOALS),
    steps: fc.array(step, { maxLength: 6 }),
  })
  .map(({ steps, ...fields }) => withMoves(chapterOf({ ...fields, ...readStart(fields) }), steps))
  .filter((made) => !obstacleOf(made));

const look = {
  passMark: fc.constantFrom(0, 60),
  firstTaskOrder: fc.constantFrom([], ['puzzle-a-0']),
  language: fc.constantFrom(...model.LANGUAGES),
  theme: fc.constantFrom('sand', 'flat', 'print'),
};

/** Units that can be handed out: most of several chapters, and some a single board. */
export const anyUnit = fc
  .oneof(
    {
      weight: 3,
      arbitrary: fc.record({ title: line, ...look, chapters: fc.array(chapter, { minLength: 1, maxLength: 4 }) }),
    },
    fc.record({ ...look, chapters: chapter.map((only) => [{ ...only, title: '', text: '', textAfter: '' }]) }),
  )
  .map((fields) => unitOf(fields.chapters, fields));

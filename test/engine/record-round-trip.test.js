import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game, SigaError } from '../../src/engine.ts';
import { readRecord } from '../../src/game/read-record.ts';
import { writeRecord } from '../../src/game/write-record.ts';
import { parseAction } from '../../src/notation/actions.ts';
import { parsePosition } from '../../src/notation/positions.ts';
import {
  ALL_RULES,
  CASES,
  check,
  describeTree,
  pick,
  randomPosition,
  randomSource,
  readCase,
  rulesText,
} from './helpers.js';

const AWKWARD = [
  ...'{}()[]\\"\'“”„’<>&;,=%:*!?#- \t\n\r\0\u00a0\u2028\ufeff\ufffd\ud800ż😀',
  '\r\n',
  '<br>',
  '<br />',
  '</p>',
  '<P class="a">',
  '&amp;',
  '&#125;',
  '[%marks',
  '[%marks c3]',
  '[Size "7"]',
  '[a',
  '"]',
  '\\u0041',
  'u0041',
  'a4',
  '1.',
  'word',
];
const anyText = fc.oneof(
  { weight: 5, arbitrary: fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1, maxLength: 6 }) },
  fc.string({ unit: 'binary', minLength: 1 }),
);

function assertRoundTrip(tree) {
  const record = writeRecord(tree);
  const read = readRecord(new TextDecoder().decode(new TextEncoder().encode(record)), {});
  assert.deepEqual(describeTree(read), describeTree(tree));
  assert.equal(writeRecord(read), record);
}

function randomTree(size, rules, random, texts) {
  const { tree } = new Game({
    size,
    rules: rulesText(rules),
    position: random(3) ? randomPosition(random, size) : undefined,
  });
  const square = (rank) => 'abcde'[random(5)] + rank;
  const nodes = [tree.root];
  for (let count = random(60); count > 0; count--) {
    const parent = random(4) ? nodes.at(-1) : pick(random, nodes);
    if (parent.kind === 'ending') continue;
    const winner = pick(random, ['black', 'white', null]);
    const roll = random(15);
    if (parent.outcome || roll === 0) nodes.push(tree.setupAfter(parent, parsePosition(randomPosition(random, size))));
    else if (roll === 1)
      nodes.push(
        tree.endingAfter(parent, { winner, reason: winner ? pick(random, ['resignation', 'timeout']) : 'agreement' }),
      );
    else nodes.push(tree.actionAfter(parent, parseAction(pick(random, tree.stateAt(parent).legal))));
    tree.add(nodes.at(-1));
  }
  for (const node of nodes) {
    if (!random(4)) node.comment = pick(random, texts);
    if (!random(6))
      node.marks = [
        { square: square(1) },
        { square: square(2), to: square(3) },
        { square: square(4), label: pick(random, texts) },
      ].slice(random(3));
    if (node.parent && !random(6)) node.glyph = pick(random, ['!', '?', '!!', '??', '!?', '?!']);
    if (node.parent?.children.indexOf(node) > 0 && !random(2)) node.lead = pick(random, texts);
  }
  tree.tags = texts.slice(random(texts.length + 1)).map((text) => [pick(random, ['Title', 'Black', 'Źródło']), text]);
  return tree;
}

test('random trees come back from their records', () => {
  const texts = fc.array(anyText, { minLength: 1, maxLength: 4 });
  check(
    fc.property(
      fc.constantFrom(5, 7, 9),
      fc.constantFrom(...ALL_RULES),
      fc.noShrink(fc.integer()),
      texts,
      (size, rules, seed, words) => {
        assertRoundTrip(randomTree(size, rules, randomSource(seed), words));
      },
    ),
    400,
  );
});

test('any text comes back from a comment, a label and a tag', () => {
  check(
    fc.property(anyText, (text) => {
      const { tree } = Game.fromRecord('a1 (a2)');
      tree.tags = [
        ['Title', text],
        [`My ${text}`, text],
      ];
      tree.root.comment = text;
      Object.assign(tree.root.children[1], {
        lead: text,
        comment: text,
        marks: [
          { square: 'c3', label: text },
          { square: 'a1', label: text },
        ],
      });
      assertRoundTrip(tree);
    }),
    3000,
  );
});

test('a game that opens with passes is not taken for a title', () => {
  const { tree } = Game.fromRecord('[Rules "seega"] [Position "bw3/w4/5/5/5 b move"] pass (pass)');
  assert.equal(tree.root.children.length, 2);
  assertRoundTrip(tree);
});

test('the writer spells a game in one way', () => {
  const game = Game.fromRecord(
    '[event „Club”]\n[rules SIGA capture = optional]\n[position "5/2b2/2w2/bw1wb/2b1w"]\n{Look [%marks C2 c1→c2 d4=A]} C1 to C2 ! (c4 d4 ?) [Result "Black"]',
  );
  assert.equal(
    game.toRecord(),
    `[event "Club"]
[Size "5"]
[Rules "siga capture=optional"]
[Position "5/2b2/2w2/bw1wb/2b1w b move"]
[Result "black"]
[Reason "resignation"]

{Look [%marks c2 c1-c2 d4=A]} 1. c1-c2xb2xc3xd2! (1. c4-d4?)
`,
  );
});

test('plain words are written as they are', () => {
  const { tree } = new Game();
  tree.tags = [['Title', "Zoë's “best” game [2]"]];
  tree.root.comment = 'Tom & Jerry <3\n"żółć" (a4) [sic]';
  assert.equal(
    writeRecord(tree),
    `[Title "${tree.tags[0][1]}"]\n[Size "5"]\n[Rules "siga"]\n\n{${tree.root.comment}}\n`,
  );
});

test('a mutated record is read, and then round-trips, or is refused at a place in its text', () => {
  const samples = ['classic.siga', ...readdirSync(new URL('typed/', CASES)).map((name) => `typed/${name}`)].map(
    readCase,
  );
  const insertion = fc.oneof(
    fc.constantFrom(
      '',
      'pass',
      'xc2',
      'i9',
      '(a1)',
      '[Result "draw"]',
      '[Reason "x"]',
      '[Setup "',
      ' takes ',
      '&#0;',
      '&#99999999;',
    ),
    anyText,
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(6), insertion), { minLength: 1, maxLength: 3 });
  const met = new Set();
  check(
    fc.property(fc.constantFrom(...samples), edits, (sample, changes) => {
      const text = changes.reduce(
        (was, [at, cut, added]) => was.slice(0, at % was.length) + added + was.slice((at % was.length) + cut),
        sample,
      );
      let tree;
      try {
        tree = readRecord(text, {});
      } catch (error) {
        assert.ok(error instanceof SigaError, error);
        assert.equal(error.code, 'bad-record');
        const line = text.split(/\r\n?|[\n\u2028\u2029]/)[error.line - 1];
        assert.ok(error.column >= 1 && error.column <= line.length + 1);
      }
      met.add(tree ? 'read' : 'refused');
      if (tree) assertRoundTrip(tree);
    }),
    3000,
  );
  assert.equal(met.size, 2);
});

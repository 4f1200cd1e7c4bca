import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Resvg } from '@resvg/resvg-js';
import fc from 'fast-check';
import { toSvg } from '../../src/picture.ts';

const EMPTY = '5/5/5/5/5 b place';
const MARGIN = 5;

/** Renders a 5×5 picture with no fonts, and gives whether it is dark at a point of the grid, where a square is 10 wide. */
function render(options) {
  const svg = toSvg({ theme: 'print', ...options });
  const { pixels, width } = new Resvg(svg, {
    fitTo: { mode: 'width', value: 600 },
    font: { loadSystemFonts: false },
  }).render();
  return (x, y) => pixels[4 * (Math.round((y + MARGIN) * 10) * width + Math.round((x + MARGIN) * 10))] < 128;
}

const around = (x, y, radius) =>
  Array.from({ length: 96 }, (_, step) => [
    x + radius * Math.cos((step * Math.PI) / 48),
    y + radius * Math.sin((step * Math.PI) / 48),
  ]);
const description = (options) => /<title>(.*?)<\/title>/.exec(toSvg({ ...options, caption: '' }))[1];

test('stones stand on their squares, either way up', () => {
  const position = '4w/5/5/5/b4';
  const [normal, flipped] = [render({ position }), render({ position, orientation: 'flipped' })];
  assert.deepEqual([normal(5, 45), normal(45, 5), flipped(5, 45), flipped(45, 5)], [true, false, false, true]);
});

test('sand has hollows in the place of lines, and needs no id', () => {
  const svg = toSvg({ position: 'b3w/5/5/5/5', coordinates: 'hidden' });
  const { pixels, width } = new Resvg(svg, { fitTo: { mode: 'width', value: 520 } }).render();
  const red = (x, y) => pixels[4 * ((y + 1) * 10 * width + (x + 1) * 10)];
  const [corner, ground, floor, rim] = [red(10, 20), red(0, 30), red(15, 25), red(11, 25)];
  assert.ok(corner === ground && floor < ground && rim < floor - 20, String([corner, ground, floor, rim]));
  assert.deepEqual([svg.match(/<circle/g).length, / id=|url\(/.test(svg)], [2, false]);
});

test('a ring is broken where a white stone is whole', () => {
  const isDark = render({ position: '5/5/5/5/w4', marks: 'e1' });
  assert.ok(around(5, 45, 3.45).every((point) => isDark(...point)));
  const dark = around(45, 45, 4.3).filter((point) => isDark(...point)).length;
  assert.ok(dark > 30 && dark < 70, `${dark} of 96 points of the ring are dark`);
});

test('the centre’s cross shows under a stone, a ring and safe walls', () => {
  for (const options of [{ position: '5/5/2w2/5/5' }, { marks: 'c3' }, { rules: 'seega' }])
    assert.ok(render(options)(21, 21), JSON.stringify(options));
  assert.ok(!render({})(11, 11));
});

test('arrows keep off labels, and labels are drawn last', () => {
  assert.ok(render({ marks: 'a1-b1' })(13.5, 45));
  const isDark = render({ marks: 'a1=1 b1=2 a1-b1' });
  assert.deepEqual([isDark(7.4, 45), isDark(10.5, 45), isDark(13.5, 45)], [false, true, false]);
  assert.match(toSvg({ marks: 'b1=A a1-c1' }), />A<\/text><\/svg>$/);
});

test('a caption is written under the board, in as many lines as it needs', () => {
  const linesOf = (caption) =>
    [...toSvg({ caption, coordinates: 'hidden' }).matchAll(/<text[^>]*>(.*?)</g)].map((found) => found[1]);
  const caption = 'Black steps into the centre, and takes the stone that guards it';
  assert.equal(linesOf(caption).length, 3);
  assert.equal(linesOf(caption).join(' '), caption);
  assert.equal(linesOf('棋'.repeat(40)).join(''), '棋'.repeat(40));
  assert.match(toSvg({ record: '[Title "A trap"] a1' }), />A trap<\/text>/);
});

test('any caption or label gives valid XML on one line, and stays text', () => {
  const nasty = fc.constantFrom('\0', '\v', '\n', '\ud800', '\uffff', '<script>', '&', ']]>', '"', '</svg>', 'é', '😀');
  const text = fc.array(nasty, { minLength: 1 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(text, (caption) => {
      const svg = toSvg({ caption, marks: `a1=x${caption.replace(/\s/g, '')}` });
      assert.ok(svg.isWellFormed());
      assert.doesNotMatch(svg, /\n|<script/);
      assert.equal(new Resvg(svg, { font: { loadSystemFonts: false } }).width, 360);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a record is drawn at its end or at `ply`, with the marks that it has there', () => {
  const record = '1. a1 a2 {[%marks a1-b1]} 2. b3 [Result "black"]';
  assert.equal(description({ record }), 'Siga board, 5 by 5. Black: a1, a2. White: b3');
  assert.equal(
    description({ record, ply: 2, marks: 'e5' }),
    'Siga board, 5 by 5. Black: a1, a2. White: 0. Ring e5. Arrow a1-b1',
  );
  assert.equal(toSvg({ record, ply: 0 }), toSvg({ position: EMPTY }));
  for (const ply of [99, 'end']) assert.equal(toSvg({ record, ply }), toSvg({ record }));
  assert.match(description({ size: 9 }), /9 by 9/);
});

test('a record starts from `position` only if it cannot be played from an empty board', () => {
  const position = '5/5/5/b4/4w b move';
  assert.match(description({ position, record: 'a2-a3' }), /Black: a3. White: e1/);
  assert.match(description({ position, record: 'c1' }), /Black: c1. White: 0/);
});

test('what cannot be read is refused by name', () => {
  for (const [options, code] of [
    [{ position: '5/5' }, 'bad-position'],
    [{ record: 'a1 a1' }, 'bad-record'],
    [{ marks: 'f6' }, 'bad-marks'],
    [{ size: 6 }, 'bad-size'],
    [{ position: EMPTY, rules: 'chess' }, 'bad-rules'],
    [{ theme: 'neon' }, 'bad-attribute'],
    [{ record: 'a1', ply: -1 }, 'bad-attribute'],
    [EMPTY, 'bad-argument'],
  ])
    assert.throws(() => toSvg(options), { name: 'SigaError', code });
});

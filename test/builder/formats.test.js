import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import markdownIt from 'markdown-it';
import { isUsable } from '../../src/builder/formats/addresses.ts';
import { fragmentOf, unpackUnit, writeLink } from '../../src/builder/formats/link.ts';
import { openFile, openText } from '../../src/builder/formats/open.ts';
import { proseHtml } from '../../src/builder/formats/prose.ts';
import { ar } from '../../src/builder/messages/ar.ts';
import { en } from '../../src/builder/messages/en.ts';
import { pl } from '../../src/builder/messages/pl.ts';
import { explain } from '../../src/builder/messages/explain.ts';
import { speaking } from '../../src/builder/messages/words.ts';
import { gameOf } from '../../src/builder/unit/moves.ts';
import { writeJson } from '../../src/builder/unit/json.ts';
import { lineOf } from './hand-ins.js';
import { TRAP, chapterOf, contentOf, trapPuzzle, unitOf } from './units.js';

const UNIT = unitOf([trapPuzzle({ title: 'Żółć' }), chapterOf({ kind: 'game' })]);
const TOO_MUCH = new Uint8Array(5 * 2 ** 20 + 1);
const open = async (content) => (await openFile(new Blob([content]), 'en')).unit;
const refuses = (content, key) => assert.rejects(open(content), { key: `problem-${key}` });

describe('a chapter’s text', () => {
  it('has paragraphs, emphasis, lists and web links', () => {
    assert.equal(
      proseHtml('*a* **b**\nc\n\n- [d](https://example.org/?a=1&b=2)\n\n3. e'),
      '<p><em>a</em> <strong>b</strong><br>c</p>' +
        '<ul><li><a href="https://example.org/?a=1&#38;b=2" target="_blank" rel="noopener">d</a></li></ul>' +
        '<ol start="3"><li>e</li></ol>',
    );
  });

  it('is otherwise the text that was typed', () => {
    const typed = ['<b>a</b>', '</script>', ']]>', '&amp;', '# a', '`a`', '> a', '[a](javascript:a())', '[a](b.html)'];
    for (const text of [...typed, '![a](data:image/png,a)', 'c3.is', '<javascript:a>']) {
      const [, inside] = /^<p>([^<>]*)<\/p>$/.exec(proseHtml(text));
      assert.equal(
        inside.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
        text,
      );
    }
    assert.doesNotMatch(proseHtml('![a](https://example.org/a.png)'), /<img/);
  });
});

describe('a link', () => {
  it('is refused wherever it was cut short or changed', async () => {
    const packed = fragmentOf(await writeLink(UNIT, 'view.html')).get('unit');
    assert.deepEqual(await unpackUnit(packed), UNIT);
    const cuts = [0, 1, 2, 3, 50, packed.length >> 1, -8, -5, -4, -3, -2, -1].map((end) => packed.slice(0, end));
    const changed = packed.slice(0, 99) + (packed[99] === 'A' ? 'B' : 'A') + packed.slice(100);
    for (const damaged of [...cuts, changed]) await assert.rejects(unpackUnit(damaged), { key: 'problem-cut-short' });
  });

  it('opens though an e-mail broke it over lines', async () => {
    const link = await writeLink(UNIT, 'https://example.org/view.html');
    assert.deepEqual((await openText(link.replace(/.{60}/g, '$&\r\n'), 'en')).unit, UNIT);
  });

  it('goes unchanged through a chat that reads Markdown, whatever it holds', async () => {
    const chat = markdownIt({ typographer: true });
    for (let count = 0; count < 100; count++) {
      const unit = { ...UNIT, title: `Homework ${count}` };
      const link = await writeLink(unit, 'https://example.org/_my_/~site/view.html');
      assert.doesNotMatch(link, /[_*~]|--/);
      assert.equal(chat.renderInline(link).replace('&amp;', '&'), link);
      assert.deepEqual(await unpackUnit(fragmentOf(link).get('unit')), unit);
    }
  });

  it('opens if it names one board, unless its record lacks its end', async () => {
    const { record } = trapPuzzle();
    const link = `view.html#${new URLSearchParams({ mode: 'puzzle', theme: 'flat', caption: 'A & B', record })}`;
    assert.deepEqual(
      contentOf(await open(link)),
      contentOf(unitOf([trapPuzzle({ caption: 'A & B' })], { theme: 'flat' })),
    );
    await refuses(link.slice(0, link.indexOf('3.+d1')), 'cut-short');
  });
});

describe('opening', () => {
  it('makes a chapter of each record, named by its title', async () => {
    const games = `[Title "Pułapka"] [Position "${TRAP}"]\ne4-e3 e1-e2\n\n[Title "Opening"] [Size "7"] [Black "Ola"]\n1. a1 g7\n`;
    for (const file of [games, Buffer.from(`\ufeff${games.replaceAll('\n', '\r\n')}`, 'utf16le')]) {
      const { chapters } = await open(file);
      assert.deepEqual(
        chapters.map(({ title, kind, position }) => [title, kind, position]),
        [
          ['Pułapka', 'replay', TRAP],
          ['Opening', 'replay', '7/7/7/7/7/7/7 b place'],
        ],
      );
      assert.match(chapters[1].record, /^\[Black "Ola"\]/);
    }
  });

  it('takes a record whose comment speaks of tags for a record, and a position for a diagram', async () => {
    assert.match((await open('a1 b1 {See <siga-board>.}')).chapters[0].record, /See <siga-board>/);
    assert.deepEqual(contentOf(await open(` ${TRAP}\n`)), contentOf(unitOf([chapterOf({ position: TRAP })])));
  });

  it('names each game of a file, keeps one with no moves, and lets a fault spoil only its own game', async () => {
    const games = [
      '[Event "Cup"] [Date "2026.03.??"] [Black "Ola"] [White "Omar"]\na1 b1',
      '[Event "?"] [Size "5"]\na1 b2 b2 c1 {Lost?}',
      `[Event "Study"] [Position "${TRAP}"]\n{Black *wins*.} *`,
      '[Title "Last"]\na1 a2',
    ];
    const { unit, source } = await openText(games.join('\r\n\r\n'), 'pl');
    assert.deepEqual(
      unit.chapters.map((chapter) => [chapter.title, chapter.kind, gameOf(chapter).actions.join(' '), chapter.text]),
      [
        ['Ola – Omar, Cup, 2026.03', 'replay', 'a1 b1', ''],
        ['Partia 2', 'replay', 'a1 b2', ''],
        ['Study', 'diagram', '', 'Black \\*wins\\*.'],
        ['Last', 'replay', 'a1 a2', ''],
      ],
    );
    assert.match(unit.chapters[1].record, /b2 c1.*Lost/);
    const [{ chapter, start, end }, ...others] = source.problems;
    assert.deepEqual([chapter, start, end - start, others], [1, source.text.indexOf('b2 c1'), 2, []]);
  });

  it('says what is wrong with a board in the author’s language', async () => {
    const error = await open(writeJson(UNIT).replace(TRAP, '5/5/5/5/4')).catch((refusal) => refusal);
    assert.equal(explain(error, speaking('pl')), 'Nie można odczytać planszy 1: Liczba pól w rzędzie 1 to 4 zamiast 5');
    assert.doesNotMatch(explain(error, speaking('ar')), /[a-z]/i);
  });

  it('names what is wrong', async () => {
    const json = writeJson(UNIT);
    await refuses('', 'empty');
    await refuses(`From Ola: ${lineOf(UNIT, 'Ola', 'solved')}`, 'hand-in');
    await refuses(json.slice(0, -9), 'damaged');
    await refuses(json.replace('"sigaUnit":2', '"sigaUnit":3'), 'newer');
    await refuses(json.replace('"game"', '"chess"'), 'value');
    await refuses(json.replace(TRAP, '5/5'), 'board');
    await refuses('{"name":"siga-board"}', 'unknown');
    await assert.rejects(open(Buffer.from('a1 {\xb3adnie}', 'latin1')), { code: 'bad-encoding' });
    await refuses(zipSync({ 'notes.txt': new Uint8Array(9) }), 'unknown');
    await refuses(zipSync({ 'index.html': new Uint8Array(9) }).slice(0, -30), 'damaged');
  });

  it('refuses what is past a limit, or unpacks to that', async () => {
    await refuses(TOO_MUCH, 'size');
    await refuses('[Title "A"] a1 b1\n'.repeat(201), 'chapters');
    await refuses(JSON.stringify({ sigaUnit: 1, ...unitOf(Array(201).fill({})) }), 'chapters');
    await refuses(`view.html#unit=${deflateSync(TOO_MUCH).toString('base64url')}`, 'size');
    const zip = Buffer.from(zipSync({ 'index.html': TOO_MUCH }, { level: 1 }));
    await refuses(zip, 'size');
    // The same zip, claiming a size of 9 bytes in its header and in its directory.
    for (const at of [22, zip.indexOf('PK\x01\x02') + 24]) zip.writeUInt32LE(9, at);
    await refuses(zip, 'size');
  });
});

describe('handing out', () => {
  it('needs an address with a scheme, or for the script a path', ({ mock }) => {
    mock.method(URL, 'canParse', () => assert.fail('Safari 16 has no URL.canParse'));
    const usable = (name) => (address) => isUsable(name, address);
    const addresses = [
      'https://a.org/x',
      'file:///x',
      '/x',
      '../x',
      'a.org/x',
      'localhost:80/x',
      'https://',
      'javascript:x',
    ];
    assert.deepEqual(addresses.filter(usable('script')), addresses.slice(0, 4));
    assert.deepEqual(addresses.filter(usable('viewer')), addresses.slice(0, 2));
  });
});

describe('the builder’s languages', () => {
  it('fill in the same values', () => {
    const placeholders = (words) =>
      Object.fromEntries(Object.entries(words).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]));
    for (const words of [pl, ar]) assert.deepEqual(placeholders(words), placeholders(en));
  });
});

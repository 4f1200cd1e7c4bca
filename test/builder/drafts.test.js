import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Draft } from '../../src/builder/drafts/draft.ts';
import { Shelf } from '../../src/builder/drafts/shelf.ts';
import { gameOf } from '../../src/builder/unit/moves.ts';
import { obstacleOf } from '../../src/builder/unit/obstacles.ts';
import { blankUnit, newChapter } from '../../src/builder/unit/unit.ts';
import { MemoryStorage } from './memory-storage.js';
import { TRAP } from './units.js';

const tabOn = (localStorage, sessionStorage = new MemoryStorage()) => new Shelf({ localStorage, sessionStorage });
const titles = (shelf) => shelf.list().map(({ unit }) => unit?.title);

function twoTabs() {
  const storage = new MemoryStorage();
  const one = new Draft(tabOn(storage), blankUnit('en'));
  one.change({ title: 'Traps' });
  return { storage, shelf: tabOn(storage), one, other: new Draft(tabOn(storage), one.unit, one.id) };
}

describe('a draft', () => {
  it('undoes a run of typing as one, and still after a reload', () => {
    const shelf = tabOn(new MemoryStorage());
    const draft = new Draft(shelf, blankUnit('en'));
    assert.deepEqual(shelf.list(), []);
    for (const title of ['T', 'Tr', 'Traps']) draft.change({ title }, { typedInto: 'title' });
    draft.change({ chapters: [newChapter(), newChapter()] }, { at: 1 });
    draft.keepPlace();
    const reloaded = new Draft(shelf, shelf.get(draft.id).unit, draft.id);
    assert.equal(reloaded.at, 1);
    reloaded.undo();
    assert.deepEqual([reloaded.unit.title, reloaded.at], ['Traps', 0]);
    reloaded.undo();
    assert.deepEqual([titles(shelf), reloaded.canUndo], [[''], false]);
  });

  it('follows another tab’s changes', () => {
    const { shelf, one, other } = twoTabs();
    one.change({ title: 'More traps' });
    assert.deepEqual([other.catchUp(), other.catchUp()], [true, false]);
    other.changeChapter({ text: 'Mine' });
    assert.deepEqual(titles(shelf), ['More traps']);
    assert.equal(shelf.get(one.id).unit.chapters[0].text, 'Mine');
  });

  it('goes into a copy rather than over a change that it has not seen', () => {
    const { shelf, one, other } = twoTabs();
    one.change({ title: 'One' });
    other.change({ title: 'Other' });
    assert.deepEqual([titles(shelf).sort(), other.forked], [['One', 'Other'], true]);
  });

  it('comes back at its next change if another tab deleted it', () => {
    const { shelf, one } = twoTabs();
    shelf.remove(one.id);
    one.catchUp();
    one.changeChapter({ text: 'Still here' });
    assert.deepEqual(titles(shelf), ['Traps']);
  });

  it('refuses a change past a limit, and stays as it was', () => {
    const { shelf, one } = twoTabs();
    const { unit } = one;
    assert.throws(() => one.change({ chapters: Array.from({ length: 201 }, newChapter) }), { key: 'problem-chapters' });
    assert.throws(() => one.changeChapter({ text: 'ż'.repeat(2.7e6) }), { key: 'problem-size' });
    assert.deepEqual([one.unit, shelf.get(one.id).unit], [unit, unit]);
    one.change({ chapters: Array.from({ length: 200 }, newChapter) });
    assert.equal(shelf.get(one.id).unit.chapters.length, 200);
  });

  it('says when storage refuses it, and works on', () => {
    const forbidden = new Proxy({}, { get: () => assert.fail('Storage is switched off') });
    const draft = new Draft(new Shelf(forbidden), blankUnit('en'));
    draft.change({ title: 'Traps' });
    assert.deepEqual([draft.unsaved, draft.unit.title], [true, 'Traps']);
  });

  it('is listed, and left alone, if it is damaged', () => {
    const { storage, shelf } = twoTabs();
    storage.setItem('siga-builder:draft:bad', '1 {"sigaUnit":1,"chapters":[');
    assert.deepEqual(titles(shelf), ['Traps', undefined]);
  });
});

describe('a draft of the first format', () => {
  const node = (action, fields) => ({ action, comment: '', marks: '', glyph: '', children: [], ...fields });
  const start = { position: TRAP, rules: 'siga' };
  const stored = (fields) => {
    const storage = new MemoryStorage();
    const children = [node('e4-e3', { comment: ' {a} \\ ', marks: 'a1=}] g7' }), node('d1-d2', { glyph: '?' })];
    const root = node('', { comment: 'Win.', marks: 'e1 b3=\\', children });
    const draft = { start, playedFrom: start, root, path: [], kind: '', caption: 'Ola’s', theme: 'flat', ...fields };
    storage.setItem('siga-demo:lesson:1', JSON.stringify(draft));
    return storage;
  };

  it('is taken over whole and once, and left where it was', () => {
    const storage = stored({ scriptUrl: '/js/siga.js' });
    const shelf = tabOn(storage);
    const { id, unit } = shelf.migrate('pl');
    const [chapter] = unit.chapters;
    const { root } = gameOf(chapter).tree;
    const [good, bad] = root.children;
    assert.deepEqual(
      [unit.theme, chapter.kind, chapter.caption, root.comment, shelf.preferences.script],
      ['flat', 'replay', 'Ola’s', 'Win.', '/js/siga.js'],
    );
    assert.deepEqual(root.marks, [{ square: 'e1' }, { square: 'b3', label: '\\' }]);
    assert.deepEqual([good.comment, good.marks, bad.glyph], ['{a} \\  g7', [{ square: 'a1', label: '}]' }], '?']);
    shelf.remove(id);
    assert.equal(shelf.migrate('pl'), undefined);
    assert.ok(storage.getItem('siga-demo:lesson:1'));
  });

  it('keeps moves that no longer fit its position', () => {
    const { unit } = tabOn(stored({ start: { ...start, position: '5/5/1b3/5/4w b move' } })).migrate('en');
    assert.equal(obstacleOf(unit.chapters[0]), 'misfit');
    assert.match(unit.chapters[0].record, /e4-e3.*d1-d2/s);
  });

  it('gives one draft for the browser’s and one for the tab’s, and opens the tab’s', () => {
    const shelf = tabOn(stored({ caption: 'Browser' }), stored({ caption: 'Tab' }));
    assert.equal(shelf.migrate('en').unit.chapters[0].caption, 'Tab');
    assert.equal(shelf.list().length, 2);
  });
});

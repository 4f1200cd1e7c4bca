import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { writeCsv } from '../../src/builder/class/csv.ts';
import { findHandIns } from '../../src/builder/class/find-hand-ins.ts';
import { sortOut } from '../../src/builder/class/intake.ts';
import { Register } from '../../src/builder/class/register.ts';
import { classTable } from '../../src/builder/class/table.ts';
import { speaking } from '../../src/builder/messages/words.ts';
import { isSameUnit } from '../../src/builder/unit/identity.ts';
import { readJson } from '../../src/builder/unit/json.ts';
import { copyOf } from '../../src/builder/unit/unit.ts';
import { lineOf } from './hand-ins.js';
import { MemoryStorage } from './memory-storage.js';
import { chapterOf, oneStepPuzzle, trapPuzzle, unitOf } from './units.js';

const UNIT = unitOf(
  [trapPuzzle({ title: 'A' }), chapterOf({ kind: 'text' }), trapPuzzle({ title: 'B' }), trapPuzzle({ title: 'C' })],
  { title: 'Homework' },
);
const OLA = lineOf(UNIT, 'Ola Żak', 'solved 1 0, shown 2 1, open 0 0');
const JAN = lineOf(UNIT, 'يان', 'solved 0 0, solved 0 0, open 3 0');

const linesIn = (text) => findHandIns(text).map(({ handIn }) => handIn?.line);
const tableOf = (lines, unit = UNIT) =>
  classTable(
    unit,
    findHandIns(lines.join('\n')).map(({ handIn }) => handIn),
  );
const scoresOf = ({ rows }) => rows.map(({ handIn, solved, total }) => `${handIn.pupil} ${solved}/${total}`);

describe('finding hand-ins in a thread', () => {
  it('finds each one, however it was wrapped, quoted and dressed up', () => {
    const mangling = fc.record({
      width: fc.integer({ min: 3, max: 90 }),
      lineBreak: fc.constantFrom('\n', '\r\n> ', '\n>> ', '=\r\n', ' ', '\u200b', '\xad'),
      dash: fc.constantFrom('-', '–', '‑', '\\-'),
      around: fc.constantFrom('', '*', '_', '`', '"'),
      isLowerCase: fc.boolean(),
    });
    const mangled = (line, { width, lineBreak, dash, around, isLowerCase }) => {
      const wrapped = line.replace(new RegExp(`.{${width}}`, 'g'), `$&${lineBreak}`).replaceAll('-', dash);
      return around + (isLowerCase ? wrapped.toLowerCase() : wrapped) + around;
    };
    const property = fc.property(mangling, mangling, (one, other) => {
      const thread = `[10:02] Ola: siga 1 udało się! ${mangled(OLA, one)}thanks\nJan: ${mangled(JAN, other)} THE END`;
      assert.deepEqual(linesIn(thread), [OLA, JAN]);
    });
    fc.assert(property, { seed: 16, numRuns: 200 });
  });

  it('never takes a line with a sign changed or lost, and always reports it', () => {
    for (let at = 0; at < OLA.length; at++) {
      if (OLA[at] === '-') continue;
      const [start, end] = [OLA.slice(0, at), OLA.slice(at + 1)];
      for (const damaged of [start + end, start + (OLA[at] === '1' ? '2' : '1') + end])
        assert.deepEqual(linesIn(`${damaged}\n${JAN}`), [undefined, JAN], damaged);
    }
    assert.deepEqual(linesIn(`${JAN}\n${OLA.slice(20)}`), [JAN, undefined]);
  });

  it('names what is damaged or of another unit, with its place and its pupil', () => {
    const [namesake, unknown] = [copyOf(UNIT), copyOf(UNIT)];
    const text = ['Hello', OLA.slice(0, -9), JAN, `> ${JAN}`, lineOf(namesake, 'Ewa', ''), lineOf(unknown, 'Ada', '')];
    const deliveries = [{ text: text.join('\n') }, { text: 'A cat', fileName: 'cat.txt' }];
    const { lines, rejects } = sortOut(deliveries, UNIT, [UNIT, namesake]);
    assert.deepEqual(lines, [JAN]);
    assert.deepEqual(JSON.parse(JSON.stringify(rejects)), [
      { key: 'reject-damaged', lineNumber: 2, pupil: 'Ola Żak' },
      { key: 'reject-other-draft', lineNumber: 5, pupil: 'Ewa', unit: 'Homework' },
      { key: 'reject-other-unit', lineNumber: 6, pupil: 'Ada' },
      { key: 'reject-none', fileName: 'cat.txt' },
    ]);
  });

  it('tells apart two units of format 1 that had one title', () => {
    const first = (chapter) =>
      readJson(JSON.stringify({ sigaUnit: 1, title: 'Homework', language: 'en', chapters: [{ ...chapter, id: '' }] }));
    const [one, other] = [first(trapPuzzle()), first(oneStepPuzzle())];
    assert.deepEqual([one.id === other.id, isSameUnit(one, other)], [true, false]);
    assert.deepEqual(sortOut([{ text: lineOf(other, 'Ola', '') }], one, []).lines, []);
  });
});

describe('the class table', () => {
  it('counts a pupil’s latest hand-in once, in whatever order they come', () => {
    const later = lineOf(UNIT, 'ola  żak', 'solved 1 0, shown 2 1, solved 0 2', 1);
    for (const lines of [
      [OLA, later],
      [later, OLA],
    ]) {
      const table = tableOf(lines);
      assert.deepEqual([scoresOf(table), table.rows[0].setAside, table.columns[0].total], [['ola żak 2/3'], [], 1]);
    }
  });

  it('still shows an earlier hand-in that the later one does not continue', () => {
    const table = tableOf([OLA, lineOf(UNIT, 'Ola Żak', 'solved 0 0, solved 0 0, solved 0 0', 1)]);
    assert.deepEqual([scoresOf(table), scoresOf({ rows: table.rows[0].setAside })], [['Ola Żak 3/3'], ['Ola Żak 1/3']]);
  });

  it('follows its tasks when the unit is changed, and ranks the hardest', () => {
    const [a, , b, c] = UNIT.chapters;
    const { hardest } = tableOf([OLA, JAN]);
    assert.deepEqual(
      hardest.map(({ chapter, solved, mistakes, hints }) => [chapter.title, solved, mistakes, hints].join(' ')),
      ['C 0 3 0', 'B 1 2 1', 'A 2 1 0'],
    );
    const edited = tableOf([OLA], { ...UNIT, title: 'Other', chapters: [trapPuzzle(), { ...b, title: 'X' }, a] });
    assert.deepEqual(
      edited.rows[0].results.map((task) => task?.status),
      [undefined, 'shown', 'solved'],
    );
    assert.deepEqual(
      [scoresOf(edited), tableOf([OLA], { ...UNIT, chapters: [c] }).hardest.length],
      [['Ola Żak 1/2'], 1],
    );
  });

  it('is CSV with no formula and no broken row, parted as the computer’s spreadsheet expects', () => {
    const unit = unitOf([trapPuzzle({ title: 'a\t"b", c;' })]);
    const table = tableOf(
      ['=1+1', '@A', '-2', '+3'].map((name) => lineOf(unit, name, 'solved 2 1')),
      unit,
    );
    const [head, ...rows] = writeCsv(table, speaking('en'), 'en-GB').split('\r\n');
    assert.match(head, /^\ufeff"Pupil",.*,"1\. a\t""b"", c;",/);
    assert.deepEqual(rows.map((row) => row.replace(/"\d{4}-\d\d-\d\d \d\d:\d\d"/, 'TIME')).sort(), [
      '',
      ...['+3', '-2', '=1+1', '@A'].map((name) => `"'${name}",1,1,100,2,1,TIME,"solved",2,1`),
    ]);
    assert.match(writeCsv(table, speaking('pl'), 'pl'), /^\ufeff"Uczeń";.*";1;1;100;2;1;"/s);
  });
});

describe('what was handed in', () => {
  const linesOf = (register) => register.handIns(UNIT.id).map(({ line }) => line);

  it('is added to by two tabs, and goes with the unit’s last draft', () => {
    const localStorage = new MemoryStorage();
    const [one, other] = [new Register({ localStorage }), new Register({ localStorage })];
    assert.deepEqual([one.add(UNIT.id, [OLA]), other.add(UNIT.id, [OLA, JAN]), linesOf(one)], [1, 1, [OLA, JAN]]);
    one.forget(UNIT, [UNIT]);
    assert.equal(linesOf(other).length, 2);
    one.forget(UNIT, [copyOf(UNIT)]);
    assert.deepEqual(Object.keys(localStorage), []);
  });

  it('is held, with a warning, where storage is refused', () => {
    const register = new Register({});
    register.add(UNIT.id, [OLA]);
    assert.deepEqual([linesOf(register), register.hasUnsaved], [[OLA], true]);
  });
});

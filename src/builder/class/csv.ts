import type { Say } from '../messages/words.js';
import { chapterName } from '../unit/chapter-name.js';
import { percentage } from './results.js';
import type { ClassTable, PupilRow } from './table.js';

type Cell = string | number;

/** Without it, Excel reads the file in an old code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** A row for each pupil. `locale` is the computer's: where it has a decimal comma, spreadsheets expect semicolons. */
export function writeCsv({ columns, rows }: ClassTable, say: Say, locale: string): string {
  const separator = (0.5).toLocaleString(locale).includes(',') ? ';' : ',';
  const heads = [
    ...(['pupil', 'tasks-solved', 'tasks', 'percent', 'mistakes', 'hints', 'handed-in'] as const).map((key) =>
      say(key),
    ),
    ...columns.flatMap(({ chapter, index }) => {
      const name = `${index + 1}. ${chapterName(chapter, index, say)}`;
      return [name, `${name}: ${say('mistakes')}`, `${name}: ${say('hints')}`];
    }),
  ];
  const lines = [heads, ...rows.map((row) => cellsOf(row, say))].map((cells) => cells.map(written).join(separator));
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}

/** Solved and total stand apart, since a spreadsheet takes `2/3` for a date. */
function cellsOf({ handIn, solved, total, mistakes, hints, results }: PupilRow, say: Say): Cell[] {
  return [
    handIn.pupil || say('no-name'),
    ...[solved, total, total ? percentage(solved, total) : '', mistakes, hints, localTime(handIn.time)],
    ...results.flatMap((task) => (task ? [say(`task-${task.status}`), task.mistakes, task.hints] : ['', '', ''])),
  ];
}

/** `2026-03-14 09:30`, which spreadsheets of every country read as a time. */
function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted
    .toISOString()
    .replace('T', ' ')
    .replace(/:[\d.]+Z/, '');
}

/** A pupil chooses their own name, so text that a spreadsheet would run as a formula gets an apostrophe. */
function written(cell: Cell): string {
  if (typeof cell === 'number' || !cell) return String(cell);
  return `"${cell.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}

import type { Task } from '../../element/task.js';
import { codeOf } from '../../lesson/hand-in.js';
import { pupilKey } from '../../lesson/pupil-name.js';
import { type Chapter, type Unit, isTask } from '../unit/unit.js';
import type { ReadHandIn } from './find-hand-ins.js';

const HARDEST_COUNT = 3;

export interface Tally {
  solved: number;
  /** How many results there are, solved or not. */
  total: number;
  mistakes: number;
  hints: number;
}

/** One hand-in, set against the unit as it is now. */
export interface Row extends Tally {
  handIn: ReadHandIn;
  /** One for each task. Undefined where the pupil's copy of the unit did not have it. */
  results: (Task | undefined)[];
}

export interface PupilRow extends Row {
  /** Every hand-in under this name. Only the latest counts. */
  handIns: ReadHandIn[];
  /** Earlier hand-ins that no later one continues: the pupil started afresh, or has a namesake. */
  setAside: Row[];
}

export interface Column extends Tally {
  chapter: Chapter;
  /** The chapter's place in the unit. */
  index: number;
}

export interface ClassTable {
  columns: Column[];
  /** By name. */
  rows: PupilRow[];
  hardest: Column[];
}

/** What a hand-in and a school's platform know a chapter's task by. */
export function taskCodeOf({ id }: Chapter): string {
  return codeOf(`#${id}`);
}

/** Two units of format 1 may have one id, and then only their tasks tell them apart. */
export function belongsTo(unit: Unit, handIn: ReadHandIn): boolean {
  if (handIn.unit !== codeOf(unit.id)) return false;
  const { results } = handIn;
  return !results.size || unit.chapters.some((chapter) => results.has(taskCodeOf(chapter)));
}

export function classTable(unit: Unit, handIns: readonly ReadHandIn[]): ClassTable {
  const tasks = unit.chapters.flatMap((chapter, index) => (isTask(chapter) ? [{ chapter, index }] : []));
  const codes = tasks.map(({ chapter }) => taskCodeOf(chapter));
  const rowOf = (handIn: ReadHandIn): Row => {
    const results = codes.map((code) => handIn.results.get(code));
    return { handIn, results, ...tally(results) };
  };
  const { compare } = new Intl.Collator(unit.language, { numeric: true });
  const rows = byPupil(handIns.filter((handIn) => belongsTo(unit, handIn)))
    .map((own): PupilRow => {
      const dropped = own.filter((earlier, at) => at && !own.slice(0, at).some((later) => continues(later, earlier)));
      return { ...rowOf(own[0]), handIns: own, setAside: dropped.map(rowOf) };
    })
    .sort((one, other) => compare(one.handIn.pupil, other.handIn.pupil));
  const columns = tasks.map((task, place) => ({ ...task, ...tally(rows.map(({ results }) => results[place])) }));
  return { columns, rows, hardest: hardestOf(columns) };
}

/** Each pupil's hand-ins, the latest first. */
function byPupil(handIns: ReadHandIn[]): ReadHandIn[][] {
  const pupils = new Map<string, ReadHandIn[]>();
  for (const handIn of handIns.toSorted((one, other) => other.time - one.time)) {
    const key = pupilKey(handIn.pupil);
    if (!pupils.get(key)?.push(handIn)) pupils.set(key, [handIn]);
  }
  return [...pupils.values()];
}

/** In a lesson a task's first result stands, and its counts only grow. */
function continues(later: ReadHandIn, earlier: ReadHandIn): boolean {
  return [...earlier.results].every(([code, before]) => {
    const now = later.results.get(code) ?? before;
    if (before.status !== 'open') return JSON.stringify(now) === JSON.stringify(before);
    return now.mistakes >= before.mistakes && now.hints >= before.hints;
  });
}

function tally(results: (Task | undefined)[]): Tally {
  const given = results.filter((result) => !!result);
  return {
    solved: given.filter(({ status }) => status === 'solved').length,
    total: given.length,
    mistakes: given.reduce((sum, { mistakes }) => sum + mistakes, 0),
    hints: given.reduce((sum, { hints }) => sum + hints, 0),
  };
}

/** The tasks that the smallest share of pupils solved, and among equals those that took most mistakes and hints. */
function hardestOf(columns: Column[]): Column[] {
  const unsolved = ({ solved, total }: Tally): number => (total - solved) / total;
  const effort = ({ mistakes, hints, total }: Tally): number => (mistakes + hints) / total;
  return columns
    .filter((column) => unsolved(column) + effort(column) > 0)
    .sort((one, other) => unsolved(other) - unsolved(one) || effort(other) - effort(one))
    .slice(0, HARDEST_COUNT);
}

import { readTask } from '../../element/task.js';
import { codeOf } from '../../lesson/hand-in.js';
import type { LessonProgress, SigaLesson } from '../../lesson/siga-lesson.js';
import type { Unit } from '../unit/unit.js';
import { type Bookmark, merged, readBookmark, writeBookmark } from './bookmark.js';
import type { Values } from './outbox.js';
import type { Platform } from './platform.js';
import { type Standing, objectiveId, objectiveStatus, standingAfter } from './standing.js';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const BOOKMARK = 'cmi.suspend_data';
/** Stands where a chapter's code would. */
const SUMMARY = 'summary';
const BEGUN = ['incomplete', 'completed', 'passed', 'failed'];

/** One pupil's attempt at a unit: what the platform has of it, and what to tell it as the pupil goes on. */
export class Attempt {
  /** What the platform held when the lesson opened. */
  readonly stored: Values;
  readonly #passMark: number;
  #bookmark: Bookmark;
  #standing: Standing;

  constructor(platform: Platform, unit: Partial<Pick<Unit, 'passMark' | 'firstTaskOrder'>>) {
    const read = (name: string): string => String(platform.LMSGetValue(name) ?? '');
    this.stored = Object.fromEntries([STATUS, SCORE, BOOKMARK].map((name) => [name, read(name)]));
    const { [STATUS]: status, [SCORE]: score, [BOOKMARK]: bookmark } = this.stored;
    this.#passMark = Number(read('cmi.student_data.mastery_score')) || (unit.passMark ?? 0);
    this.#standing = {
      status: BEGUN.includes(status) ? status : 'incomplete',
      score: score ? Number(score) : undefined,
    };
    this.#bookmark = readBookmark(bookmark, Math.round(Number(score)) || 0, unit.firstTaskOrder ?? []);
  }

  /** What opening the lesson reports. A platform that is told no status takes the lesson as completed. */
  get opening(): Values {
    // Also when it is completed: a pupil who comes back finds their results, and may solve what they left open.
    return { [STATUS]: this.#standing.status, 'cmi.core.exit': 'suspend' };
  }

  resume(lesson: SigaLesson): void {
    const { chapters, tasks } = lesson.progress.ids;
    const { chapter, results } = this.#bookmark;
    const place = typeof chapter === 'number' ? chapter : [...chapters.map(codeOf), SUMMARY].indexOf(chapter);
    lesson.progress = { chapter: Math.max(place, 0), tasks: tasks.map((name) => readTask(results.get(codeOf(name)))) };
  }

  /** Takes in what the pupil has done, and gives what to report. */
  note({ chapter, tasks, ids }: LessonProgress): Values {
    const { results: before, floor } = this.#bookmark;
    const present = new Map(tasks.map((task, place) => [codeOf(ids.tasks[place]), task]));
    const isAtSummary = chapter >= ids.chapters.length;
    const hasNewResult = [...present].some(([code, { status }]) => status !== (before.get(code)?.status ?? 'open'));
    const results = merged(before, present);
    this.#bookmark = { chapter: isAtSummary ? SUMMARY : codeOf(ids.chapters[chapter]), results, floor };
    this.#standing = standingAfter(this.#standing, { tasks, isAtSummary, hasNewResult }, this.#passMark, floor);
    const { status, score } = this.#standing;
    const objectives = [...results].flatMap(([code, task], index) => [
      [`cmi.objectives.${index}.id`, objectiveId(code)],
      [`cmi.objectives.${index}.status`, objectiveStatus(task)],
    ]);
    return {
      [BOOKMARK]: writeBookmark(this.#bookmark),
      [STATUS]: status,
      ...(score !== undefined && { 'cmi.core.score.min': '0', 'cmi.core.score.max': '100', [SCORE]: String(score) }),
      ...Object.fromEntries(objectives),
    };
  }
}

import type { Task } from '../../element/task.js';
import { isTried, percentage } from '../class/results.js';

/** What the platform's grade book shows for a pupil. */
export interface Standing {
  status: string;
  /** Undefined until there is one. */
  score?: number;
}

/** What the pupil has just done. */
export interface Work {
  tasks: Task[];
  isAtSummary: boolean;
  /** Whether a task was solved, or its solution shown. */
  hasNewResult: boolean;
}

/** The standing after `work`. `passMark` is 0 for none, and no score goes below `floor`. */
export function standingAfter(before: Standing, work: Work, passMark: number, floor: number): Standing {
  const { tasks, isAtSummary, hasNewResult } = work;
  if (!tasks.length)
    return { ...before, status: isAtSummary && before.status !== 'passed' ? 'completed' : before.status };
  const solved = tasks.filter(({ status }) => status === 'solved').length;
  const isFinished = tasks.every(({ status }) => status !== 'open') || (isAtSummary && tasks.every(isTried));
  if (!hasNewResult && !isFinished) return before;
  // A task that the teacher has added lowers a score only together with a result of the pupil's own.
  const score = Math.max(percentage(solved, tasks.length), floor, hasNewResult ? 0 : (before.score ?? 0));
  if (before.status === 'passed' || (passMark && score >= passMark))
    return { status: 'passed', score: before.status === 'passed' ? Math.max(score, before.score ?? 0) : score };
  if (!passMark) return { status: isFinished ? 'completed' : before.status, score };
  // A platform fails a pupil who leaves with a score below the mark, and may not let them go on afterwards.
  return isFinished ? { status: before.status === 'completed' ? 'completed' : 'failed', score } : before;
}

/** The platform's name for a task, which it keeps through every upload. */
export function objectiveId(taskCode: string): string {
  return `task-${taskCode}`;
}

export function objectiveStatus(task: Task): string {
  return { solved: 'passed', shown: 'failed', open: isTried(task) ? 'incomplete' : 'not attempted' }[task.status];
}

import type { PuzzleResult } from '../game/state.js';

/** How a reader has done at a puzzle or a goal. */
export interface Task {
  /** `shown` if the reader asked for the solution. */
  status: 'open' | 'solved' | 'shown';
  mistakes: number;
  hints: number;
}

/** What can befall a task. */
export type TaskNews = PuzzleResult | 'hint' | 'shown';

/** A task as storage or a host gave it. What is missing or makes no sense counts as not yet done. */
export function readTask(given?: Partial<Task>): Task {
  const count = (value: unknown): number => (Number.isInteger(value) ? Math.max(0, value as number) : 0);
  const status = given?.status;
  return {
    status: status === 'solved' || status === 'shown' ? status : 'open',
    mistakes: count(given?.mistakes),
    hints: count(given?.hints),
  };
}

/** The first result stands: what a reader does afterwards is practice. */
export function advance(task: Task, news: TaskNews): Task {
  if (task.status !== 'open' || news === 'correct') return task;
  if (news === 'wrong') return { ...task, mistakes: task.mistakes + 1 };
  if (news === 'hint') return { ...task, hints: task.hints + 1 };
  return { ...task, status: news };
}

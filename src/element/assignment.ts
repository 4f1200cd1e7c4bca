import type { Task } from './task.js';

/** What a lesson tells each of its boards. */
export interface Assignment {
  /** Whose saves the board keeps: '' for the pupil with no name. Another scope starts the board afresh. */
  scope: string;
  /** A board in a closed chapter does not start. */
  isShown: boolean;
  /** The result that stands, if the board is a task. */
  task?: Task;
}

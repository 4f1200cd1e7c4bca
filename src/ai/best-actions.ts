import type { Choice } from './choice.js';
import { type Place, type Task, think } from './think.js';

type Question = Partial<Omit<Task, 'noise' | 'oversights' | 'seed' | 'thorough'>>;

/**
 * The best `count` actions at a place, best first, at full strength. It stops at `nodes` or `timeMs`, whichever comes
 * first. With no `timeMs`, the same question always gets the same answer.
 */
export async function bestActions(place: Place, question: Question): Promise<Choice[]> {
  const { count = 1, nodes = Infinity, timeMs = Infinity } = question;
  return think(place, { ...question, count, nodes, timeMs, noise: 0, oversights: 0, seed: 0, thorough: true });
}

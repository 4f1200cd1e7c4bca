import { isTask } from '../../src/builder/unit/unit.ts';
import { writeHandIn } from '../../src/lesson/hand-in.ts';

/** The tasks that `solved 1 0, open 0 2` spells: each one's status, mistakes and hints. */
export function tasksOf(results) {
  return results.split(', ').map((result) => {
    const [status, mistakes = 0, hints = 0] = result.split(' ');
    return { status: status || 'open', mistakes: Number(mistakes), hints: Number(hints) };
  });
}

/** The line that a pupil would hand in, on that `day` of the term. */
export function lineOf(unit, pupil, results, day = 0) {
  const names = unit.chapters.filter(isTask).map(({ id }) => `#${id}`);
  const tasks = tasksOf(results).map((task, place) => ({ ...task, name: names[place] }));
  return writeHandIn({ unit: unit.id, pupil, time: Date.UTC(2026, 8, 1 + day), tasks });
}

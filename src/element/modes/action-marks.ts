import type { Mark } from '../../notation/marks.js';
import { squaresOf } from '../../worker/action-squares.js';

/**
 * An arrow for each step, and a label for each action: where it lands, or where it starts if another lands there too.
 */
export function actionMarks(actions: string[], labels: string): Mark[] {
  const squares = actions.map(squaresOf);
  return squares.flatMap(({ from, to }, index) => {
    const isShared = squares.some((other, at) => at !== index && other.to === to);
    const label = { square: isShared ? from : to, label: labels[index] };
    return from ? [{ square: from, to }, label] : to ? [label] : [];
  });
}

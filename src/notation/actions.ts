import { type Action, PASS, PLACE, REMOVE, STEP, kindOf, originOf, targetOf } from '../rules/actions.js';
import type { Size } from '../rules/squares.js';
import { phrased, quote } from './siga-error.js';
import { normalise } from './spelling.js';
import { makeSquare } from './squares.js';

/** An action as it was written, before any board has judged it. Squares are lower-case names. */
export interface WrittenAction {
  /** A bare square is `PLACE`, though it also serves for a removal that is due. */
  kind: typeof STEP | typeof PLACE | typeof REMOVE | typeof PASS;
  /** None for a pass, the origin and the target for a step, otherwise one. */
  squares: string[];
  /** The victims that were written, which may be fewer than the step takes. */
  victims: string[];
}

export function parseAction(text: string): WrittenAction {
  const compact = normalise(String(text)).replace(/\s/g, '').replace(/:/g, 'x');
  const squares = [...(compact.match(/[a-z]\d+/g) ?? [])];
  if (compact === 'pass') return { kind: PASS, squares, victims: [] };
  if (/^x?[a-z]\d+$/.test(compact)) return { kind: /^x\D/.test(compact) ? REMOVE : PLACE, squares, victims: [] };
  if (/^[a-z]\d+-?[a-z]\d+(x[a-z]\d+)*$/.test(compact))
    return { kind: STEP, squares: squares.slice(0, 2), victims: squares.slice(2) };
  throw phrased('bad-action', 'unreadable', '{text} is not an action. Write a4, b2-c2, xc2 or pass', {
    text: quote(text),
  });
}

/** The short form, without victims. */
export function makeAction(action: Action, size: Size): string {
  const target = makeSquare(targetOf(action), size);
  const kind = kindOf(action);
  if (kind === STEP) return `${makeSquare(originOf(action), size)}-${target}`;
  return kind === PASS ? 'pass' : kind === REMOVE ? `x${target}` : target;
}

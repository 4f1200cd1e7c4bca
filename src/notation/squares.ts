import { NO_SQUARE, SIZES, type Size, type Square, isSize } from '../rules/squares.js';
import { notOneOf } from './siga-error.js';

export function makeSquare(square: Square, size: Size): string {
  return String.fromCharCode(97 + (square % size)) + (Math.floor(square / size) + 1);
}

/** Reads a lower-case name such as `a4`. Gives `NO_SQUARE` if the board has no such square. */
export function parseSquare(name: string, size: Size): Square {
  const file = name.charCodeAt(0) - 97;
  const rank = Number(name.slice(1)) - 1;
  return file >= 0 && file < size && rank >= 0 && rank < size ? rank * size + file : NO_SQUARE;
}

/** Reads `7`, `"7"` or `"7x7"`. */
export function parseSize(value: unknown): Size {
  const size = Number(/^\s*(\d)(?:\s*[x×\ufffd]\s*\1)?\s*$/i.exec(String(value))?.[1]);
  if (!isSize(size)) throw notOneOf('bad-size', 'The size must be', value, SIZES);
  return size;
}

import type { Board } from '../rules/board.js';

/** Scrambles 32 bits, one to one. */
export function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  return bits ^ (bits >>> 16);
}

/** A hash of the stones of one side. */
export function hashStones(board: Board, side: number, salt: number): number {
  return mix(mix(mix(salt ^ board.stones(side, 2)) ^ board.stones(side, 1)) ^ board.stones(side, 0));
}

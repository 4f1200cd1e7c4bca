import type { Board } from './board.js';

/** Scrambles 32 bits, one to one. */
export function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  return bits ^ (bits >>> 16);
}

export function hashOwn({ frame: { own0, own1, own2, due } }: Board, salt: number): number {
  return mix(mix(mix(Math.imul(due, 0x2c1b3c6d) ^ salt ^ own2) ^ own1) ^ own0);
}

/** With `hashOwn` as the salt, this is a position's key. */
export function hashOther({ frame: { other0, other1, other2 } }: Board, salt: number): number {
  return mix(mix(mix(salt ^ other2) ^ other1) ^ other0);
}

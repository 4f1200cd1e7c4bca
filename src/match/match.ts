import type { Scoresheet, Seat } from './scoresheet.js';

/** How a live match is connected. `waiting` means that the friend is away, and `none` that no live match is open. */
export type Connection = 'none' | 'connecting' | 'waiting' | 'together' | 'lost';

/** Where in a match something is done. What was meant for another place is not entered. */
export interface Place {
  round: number;
  /** Left out for what holds anywhere in that game, as a resignation does. */
  ply?: number;
}

/** A match as one person has it, live or by link. */
export interface Match {
  /** Undefined until a live match has arrived. */
  readonly scoresheet?: Scoresheet;
  /** Undefined for a watcher. */
  readonly seat?: Seat;
  readonly names: Record<Seat, string>;
  readonly connection: Connection;
  /** Enters an action or a word of this person's, unless the match has moved on or the rules forbid it. */
  enter(entry: string, place: Place): Promise<void>;
  rename(name: string): Promise<void>;
}

export function isAt({ round, state }: Scoresheet, place: Place): boolean {
  return round === place.round && state.ply === (place.ply ?? state.ply);
}

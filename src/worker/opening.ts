import { type Checkpoint, fromCheckpoint } from '../game/checkpoint.js';
import { Game } from '../game/game.js';
import { goNear } from '../game/navigation.js';
import { openRecord } from '../game/open-record.js';
import type { GameOptions } from '../game/state.js';
import { parseMarks } from '../notation/marks.js';
import { makeCells, makePosition, parsePosition } from '../notation/positions.js';
import { parseRules } from '../notation/rule-sets.js';
import { parseSize } from '../notation/squares.js';
import type { Size } from '../rules/squares.js';
import { toFailure } from './failure.js';
import type { Snapshot } from './snapshot.js';

/** What a board starts from: the first that is given of a checkpoint, a record, a position and an even start. */
export interface Opening extends GameOptions {
  checkpoint?: Checkpoint;
  record?: string;
  /** Where in the record to stand. A ply past its end is its end. */
  ply?: number;
  isEven?: boolean;
  /** Marks for the position. */
  marks?: string;
  /** Whether a position that cannot be played from is kept to be looked at, rather than refused. */
  mayBeUnplayable?: boolean;
}

/** A game, or all that there is to know of a position that cannot be played from. */
export async function open(
  opening: Opening,
  evenStart: (size: Size, rules: string) => Promise<string>,
): Promise<Game | Snapshot> {
  const { checkpoint, record, ply, isEven, marks = '', mayBeUnplayable, size, rules = '', position } = opening;
  if (checkpoint) return fromCheckpoint(checkpoint);
  if (record !== undefined) {
    const game = openRecord(record, { size, rules, position });
    if (ply !== undefined) goNear(game, ply);
    return game;
  }
  if (!position) return new Game({ size, rules, position: isEven ? await evenStart(parseSize(size ?? 5), rules) : '' });
  const arrangement = parsePosition(position);
  try {
    const game = new Game({ size, rules, position });
    if (marks) game.annotate({ marks });
    return game;
  } catch (error) {
    const problem = toFailure(error);
    if (!mayBeUnplayable || problem.code !== 'bad-position') throw error;
    return {
      size: arrangement.size,
      rules: parseRules(rules),
      rulesText: rules,
      cells: makeCells(arrangement),
      position: makePosition(arrangement),
      marks: parseMarks(marks, arrangement.size),
      problem,
    };
  }
}

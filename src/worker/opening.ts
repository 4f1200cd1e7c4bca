import type { Checkpoint } from '../game/checkpoint.js';
import { GameCore } from '../game/game-core.js';
import type { Game } from '../game/game.js';
import type { GameOptions } from '../game/state.js';
import { parseMarks } from '../notation/marks.js';
import { makeCells, makePosition, parsePosition } from '../notation/positions.js';
import { parseRules } from '../notation/rule-sets.js';
import { parseSize } from '../notation/squares.js';
import type { Size } from '../rules/squares.js';
import { toFailure } from './failure.js';
import { Lazy } from './lazy.js';
import type { Opened } from './records.js';
import type { Snapshot } from './snapshot.js';

/** What a board starts from: the first that is given of a checkpoint, a record, a position and an even start. */
export interface Opening extends GameOptions {
  checkpoint?: Checkpoint;
  record?: string;
  /** Which of the record's games, from 1. */
  game?: string;
  /** Where in the record to stand. A ply past its end is its end. */
  ply?: number;
  isEven?: boolean;
  /** Marks for the position. */
  marks?: string;
  /** Whether a position that cannot be played from is kept to be looked at, rather than refused. */
  mayBeUnplayable?: boolean;
}

/** The reader of records. A new game does without it. */
export const records = new Lazy(() => import('./records.js'));

export async function open(
  opening: Opening,
  evenStart: (size: Size, rules: string) => Promise<string>,
): Promise<Opened> {
  const { checkpoint, record, isEven, size, rules = '', position } = opening;
  if (checkpoint) return { opened: (await records.load()).fromCheckpoint(checkpoint) };
  if (record !== undefined) return (await records.load()).openFile(record, opening);
  if (position) return { opened: openPosition(position, opening) };
  return {
    opened: new GameCore({ size, rules, position: isEven ? await evenStart(parseSize(size ?? 5), rules) : '' }),
  };
}

function openPosition(position: string, { marks = '', mayBeUnplayable, size, rules = '' }: Opening): Game | Snapshot {
  const arrangement = parsePosition(position);
  try {
    const game = new GameCore({ size, rules, position });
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

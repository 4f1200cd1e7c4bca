import { type Checkpoint, fromCheckpoint } from '../game/checkpoint.js';
import { Game } from '../game/game.js';
import { goNear } from '../game/navigation.js';
import { chosenRecord, openRecord } from '../game/open-record.js';
import type { GameOptions } from '../game/state.js';
import { parseMarks } from '../notation/marks.js';
import { makeCells, makePosition, parsePosition } from '../notation/positions.js';
import { type ListedGame, listGames } from '../notation/record/list-games.js';
import { parseRules } from '../notation/rule-sets.js';
import { parseSize } from '../notation/squares.js';
import type { Size } from '../rules/squares.js';
import { toFailure } from './failure.js';
import { type Snapshot, snapshotOf } from './snapshot.js';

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

/** A game, or all that there is to know of a position that cannot be played from. */
export interface Opened {
  opened: Game | Snapshot;
  /** All the games of a record. */
  games?: ListedGame[];
}

export async function open(
  opening: Opening,
  evenStart: (size: Size, rules: string) => Promise<string>,
): Promise<Opened> {
  const { checkpoint, record, isEven, size, rules = '', position } = opening;
  if (checkpoint) return { opened: fromCheckpoint(checkpoint) };
  if (record !== undefined) return openFile(record, opening);
  if (position) return { opened: openPosition(position, opening) };
  return { opened: new Game({ size, rules, position: isEven ? await evenStart(parseSize(size ?? 5), rules) : '' }) };
}

/** Where there are several games, a faulty one is a board with a problem, so that the others can still be chosen. */
function openFile(file: string, { game, ply, size, rules, position }: Opening): Opened {
  const games = listGames(file);
  try {
    const opened = openRecord(chosenRecord(file, game, games), { size, rules, position });
    if (ply !== undefined) goNear(opened, ply);
    return { opened, games };
  } catch (error) {
    if (games.length < 2) throw error;
    return { opened: { ...snapshotOf(new Game()), game: undefined, problem: toFailure(error) }, games };
  }
}

function openPosition(position: string, { marks = '', mayBeUnplayable, size, rules = '' }: Opening): Game | Snapshot {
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

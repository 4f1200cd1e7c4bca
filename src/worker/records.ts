// What the worker does with the reader of records.
import { type GameNode, commentOf } from '../game/game-node.js';
import { Game } from '../game/game.js';
import { goNear } from '../game/navigation.js';
import { chosenRecord, openRecord } from '../game/open-record.js';
import type { GameOptions } from '../game/state.js';
import { type ListedGame, listGames } from '../notation/record/list-games.js';
import { toFailure } from './failure.js';
import { type Snapshot, snapshotOf } from './snapshot.js';

export { fromCheckpoint } from '../game/checkpoint.js';

/** A game, or all that there is to know of a position that cannot be played from. */
export interface Opened {
  opened: Game | Snapshot;
  /** All the games of a record. */
  games?: ListedGame[];
}

/** Where there are several games, a faulty one is a board with a problem, so that the others can still be chosen. */
export function openFile(
  file: string,
  { game, ply, size, rules, position }: GameOptions & { game?: string; ply?: number },
): Opened {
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

export function isHeldBy(game: Game, record: string): boolean {
  const pairs: [mine: GameNode, theirs?: GameNode][] = [[game.tree.root, Game.fromRecord(record).tree.root]];
  for (const [mine, theirs] of pairs) {
    if (theirs?.position !== mine.position || !commentOf(theirs).includes(commentOf(mine))) return false;
    for (const child of mine.children) pairs.push([child, theirs.children.find((one) => one.action === child.action)]);
  }
  return true;
}

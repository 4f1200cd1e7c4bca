import type { Annotation } from '../game/annotation.js';
import { type GameNode, inRecordOrder, mainLine, pathTo, shownNode } from '../game/game-node.js';
import { findTurn } from '../game/find-turn.js';
import type { Game } from '../game/game.js';
import { goNear, redoTarget, returnToMainLine, showWithEnding, shownTry, undoTarget } from '../game/navigation.js';
import { relayAction, relayEnding } from '../game/relay.js';
import type { Outcome, Player, PuzzleResult } from '../game/state.js';
import { SigaError, quote } from '../notation/siga-error.js';
import { type ActionFacts, factsAt } from './action-facts.js';
import { idsOf } from './move-list.js';

/** What a command has to tell besides the new snapshot. */
export interface Effect {
  /** The action, if the game went forward by exactly one. */
  played?: ActionFacts;
  /** Whether the command had been carried out before, and so did nothing. */
  isRepeat?: boolean;
  result?: PuzzleResult;
}

/** Everything that changes a game, or where it stands. A refused command changes nothing. */
export const commands = {
  /** With a `ply`, the action comes from another board. */
  play(game: Game, action: string, ply?: number): Effect {
    if (ply === undefined) game.play(action);
    else if (!relayAction(game, action, ply)) return { isRepeat: true };
    return { played: factsAt(game.node) };
  },

  end(game: Game, outcome: Outcome, ply?: number): Effect {
    if (ply !== undefined) return { isRepeat: !relayEnding(game, outcome, ply) };
    game.endWith(outcome);
    return {};
  },

  tryAction(game: Game, action: string): void {
    game.tryAction(action);
    showWithEnding(game, game.node);
  },

  removeTry(game: Game): void {
    const first = shownTry(game);
    if (first) game.removeLine(first);
    showWithEnding(game, shownNode(game.node));
  },

  annotate(game: Game, annotation: Annotation): void {
    game.annotate(annotation);
  },

  undo(game: Game, computer?: Player): void {
    game.show(undoTarget(game, computer) ?? game.node);
  },

  redo(game: Game, computer?: Player): void {
    game.show(redoTarget(game, computer) ?? game.node);
  },

  goTo(game: Game, ply: number | 'end'): void {
    game.goTo(ply);
  },

  goNear,

  setTag(game: Game, name: string, value: string): void {
    game.setTag(name, value);
  },

  /** Shows a move, and its line. The start's id is `0`. */
  show(game: Game, id: string): void {
    const [node] = [...idsOf(inRecordOrder(game.tree.root))].find((entry) => entry[1] === id) ?? [];
    if (!node) throw new SigaError('bad-argument', `No move has the id ${quote(id)}`);
    game.showLineOf(node);
    showWithEnding(game, node);
  },

  /** Shows the position that prose names, such as `14. d3-e3`. */
  showTurn(game: Game, text: string): void {
    const node = findTurn(game.tree.root, text);
    game.showLineOf(node);
    showWithEnding(game, node);
  },

  returnToMainLine,

  /** Goes to `ply` on the main line. Any `actions` become a try there, and the game stands after the first of them. */
  showPly(game: Game, ply: number, actions: string[] = []): void {
    const node = mainLine(game.tree.root)[ply];
    game.showLineOf(node);
    for (const action of actions) game.tryAction(action);
    if (actions.length) game.goTo(ply + 1);
    else showWithEnding(game, node);
  },

  showEnd(game: Game): void {
    game.showLineOf(game.end);
  },

  /** Leaves a place that the record does not hold, such as a wrong attempt, for the last one that it does. */
  leaveLoose(game: Game): void {
    const loose = pathTo(game.node).find((node) => node.parent?.children.includes(node) === false);
    if (loose) game.show(loose.parent as GameNode);
  },
};

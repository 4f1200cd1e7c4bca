// The queries that need the computer player. A game between two people never loads this file.
import { bestActions } from '../ai/best-actions.js';
import type { Choice } from '../ai/choice.js';
import { chooseAtLevel } from '../ai/choose-action.js';
import { acceptsDraw } from '../ai/draw-offer.js';
import { prospectsOf } from '../ai/hindsight.js';
import { type Refutation, refute } from '../ai/refutation.js';
import type { Game } from '../game/game.js';
import type { Player } from '../game/state.js';
import { review } from './coaching.js';
import { puzzleQueries } from './puzzles.js';
import type { Inquiry } from './queries.js';

export { evenStart } from '../ai/even-start.js';
export { puzzleCommands } from './puzzles.js';

/** One of the best actions, with its line cut into turns. */
export interface AnalysedLine extends Choice {
  turns: { turn: number; actions: string[] }[];
}

const HINT_NODES = 400_000;
const EVALUATION_NODES = 40_000;
const ANALYSIS_MS = 3000;

export const searches = {
  ...puzzleQueries,

  choose({ game, signal, onProgress }: Inquiry, level: number, timeMs?: number): Promise<Choice> {
    return chooseAtLevel(game, level, { timeMs, signal, onProgress });
  },

  async hint({ game, signal, onProgress }: Inquiry): Promise<Choice> {
    const report = ([{ depth, score, line }]: Choice[]): void => onProgress({ depth, score, line });
    return (await bestActions(game, { nodes: HINT_NODES, signal, onProgress: report }))[0];
  },

  /** The prospects of the player who acts, from -1 to 1. */
  async prospects({ game, signal }: Inquiry): Promise<number> {
    const [{ score }] = await bestActions(game, { nodes: EVALUATION_NODES, signal });
    return prospectsOf(score, game.tree.size);
  },

  async analyse({ game, signal, onProgress }: Inquiry, count: number): Promise<AnalysedLine[]> {
    const { tree, node } = game;
    const byTurns = (ranking: Choice[]): AnalysedLine[] =>
      ranking.map((choice) => ({ ...choice, turns: turnsOf({ tree, node }, choice.line) }));
    const report = (ranking: Choice[]): void => onProgress(byTurns(ranking));
    return byTurns(await bestActions(game, { count, timeMs: ANALYSIS_MS, signal, onProgress: report }));
  },

  review,

  refute({ game, signal }: Inquiry): Promise<Refutation> {
    return refute(game, signal);
  },

  acceptsDraw({ game, signal }: Inquiry, player: Player): Promise<boolean> {
    return acceptsDraw(game, player, signal);
  },
};

function turnsOf({ tree, node }: Pick<Game, 'tree' | 'node'>, line: string[]): AnalysedLine['turns'] {
  const turns: AnalysedLine['turns'] = [];
  for (const action of line) {
    if (node.outcome) break;
    if (turns.at(-1)?.turn !== node.turn) turns.push({ turn: node.turn, actions: [] });
    turns[turns.length - 1].actions.push(action);
    node = tree.successor(node, action);
  }
  return turns;
}

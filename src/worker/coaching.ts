import { bestActions } from '../ai/best-actions.js';
import type { Choice } from '../ai/choice.js';
import { lookBack, mistakesAmong } from '../ai/hindsight.js';
import { type Reason, reasonFor } from '../ai/reasons.js';
import { mainLine, playerAt } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import { showWithEnding } from '../game/navigation.js';
import type { Player } from '../game/state.js';

export interface ExplainedMistake extends Reason {
  ply: number;
  player: Player;
  action: string;
  better: string[];
}

export interface Findings {
  /** Black's, from -1 to 1, by ply. */
  prospects: number[];
  mistakes: ExplainedMistake[];
}

/** What this file needs of a query in progress. */
interface Asking {
  game: Game;
  signal: AbortSignal;
  onProgress: (progress: unknown) => void;
}

const ANALYSIS_MS = 3000;
/** The far end of a line is the search's weakest guess. */
const LONGEST_LINE = 10;

export async function review({ game: { tree }, signal, onProgress }: Asking): Promise<Findings> {
  const moments = await lookBack(tree, { signal, onProgress });
  return {
    prospects: moments.map(({ prospects }) => prospects),
    mistakes: mistakesAmong(moments).map(({ node, played, alternative }) => ({
      ...reasonFor(tree, moments.slice(node.ply)),
      ply: node.ply,
      player: playerAt(node),
      action: played,
      better: alternative?.line.slice(0, LONGEST_LINE) ?? [],
    })),
  };
}

export function analyse({ game, signal, onProgress }: Asking, count: number): Promise<Choice[]> {
  return bestActions(game, { count, timeMs: ANALYSIS_MS, signal, onProgress });
}

/** Goes to `ply` on the main line. Any `actions` become a try there, and the game stands after the first of them. */
export function showPly(game: Game, ply: number, actions: string[] = []): void {
  const node = mainLine(game.tree.root)[ply];
  game.showLineOf(node);
  for (const action of actions) game.tryAction(action);
  if (actions.length) game.goTo(ply + 1);
  else showWithEnding(game, node);
}

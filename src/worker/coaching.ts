import { type Explanation, explain } from '../ai/explanation.js';
import { bestPlayFrom, lookBack, losingMistake, mistakesAmong } from '../ai/hindsight.js';
import { type Lines, likelyReason, provedReason } from '../ai/reasons.js';
import type { Game } from '../game/game.js';

export interface ExplainedMistake extends Explanation {
  ply: number;
  turn: number;
  better: string[];
  /** Whether it is the one action that lost the game. */
  isLosing: boolean;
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

/** The far end of a line is the search's weakest guess. */
const LONGEST_LINE = 10;

export async function review({ game: { tree }, signal, onProgress }: Asking): Promise<Findings> {
  const moments = await lookBack(tree, { signal, onProgress });
  const candidates = mistakesAmong(moments);
  const losing = losingMistake(tree, moments, candidates);
  const mistakes: ExplainedMistake[] = [];
  for (const moment of candidates) {
    const { node, played, alternative } = moment;
    const better = alternative?.line.slice(0, LONGEST_LINE) ?? [];
    const lines: Lines = [better, bestPlayFrom(moments.slice(node.ply))];
    const reason = (await provedReason(tree, node, lines, signal)) ?? (await likelyReason(tree, node, lines, signal));
    const isLosing = moment === losing;
    // A mistake that no line shows would teach nothing.
    if (!reason && !isLosing) continue;
    const explanation = explain(tree, reason?.lines[1] ?? [tree.successor(node, played)], reason);
    mistakes.push({ ...explanation, ply: node.ply, turn: node.turn, better, isLosing });
  }
  return { prospects: moments.map(({ prospects }) => prospects), mistakes };
}

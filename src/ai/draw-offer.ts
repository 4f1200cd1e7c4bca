import type { Game } from '../game/game.js';
import type { Player } from '../game/state.js';
import { quietStepLimit } from '../rules/rule-set.js';
import { bestActions } from './best-actions.js';
import { Evaluation } from './evaluation.js';
import { DECIDED } from './scores.js';

const NODES = 100_000;
/** A lead that is plain to see, in hundredths of a stone. */
const CLEAR = 150;
/** A deficit, as a share of all stones, that leaves a draw as the best hope even where the score is nearly level. */
const OUTNUMBERED = -0.15;

/**
 * Whether the computer, playing `player`, takes a draw. It does when it sees no way to win: it is clearly
 * behind, or a wall or a lack of stones stands in the way, or a quarter of the allowed quiet steps has brought nothing.
 */
export async function acceptsDraw(game: Game, player: Player, signal?: AbortSignal): Promise<boolean> {
  const { tree, node, state } = game;
  const sign = state.player === player ? 1 : -1;
  const score = sign * (await bestActions(game, { nodes: NODES, signal }))[0].score;
  if (state.phase === 'place' || score > DECIDED) return false;
  const evaluation = new Evaluation(tree.boardAt(node));
  const isStuck =
    score < sign * evaluation.score() + CLEAR &&
    (evaluation.drawish || 4 * node.quietSteps >= quietStepLimit(tree.size));
  const isBehind = score < (sign * evaluation.lead < OUTNUMBERED ? CLEAR / 2 : -CLEAR);
  // Where a lead wins a stalled game, being stuck is no bar to winning.
  return score === 0 || isBehind || (isStuck && (tree.rules.stall === 'draw' || score < CLEAR));
}

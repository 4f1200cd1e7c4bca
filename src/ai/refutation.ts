import { type GameNode, commentOf, lineFrom } from '../game/game-node.js';
import type { GameTree } from '../game/game-tree.js';
import type { Game } from '../game/game.js';
import { wholeSolutionFrom } from '../game/puzzle.js';
import { bestActions } from './best-actions.js';
import type { Choice } from './choice.js';
import { type Explanation, actionsOf, explain, firstTurnsOf } from './explanation.js';
import { type Lines, changesHands, likelyReason, playOn, provedReason } from './reasons.js';
import { DECIDED, WIN } from './scores.js';

/** The answer to a wrong attempt at a puzzle. */
export interface Refutation {
  /** The actions to play out after the attempt. */
  line: string[];
  /** A string is the author's answer, and is empty where the line's own comments give it. */
  reason: Explanation | string;
}

/** For each search. Nodes rather than time, so that an attempt gets the same answer on every device. */
const NODES = 20_000;
/** A difference of less than a stone may be no more than the computer's taste. */
const CLEARLY_WORSE = 100;

/** Answers the wrong attempt at which `game` stands: as its author did, or else with the computer's reason. */
export async function refute(game: Game, signal?: AbortSignal): Promise<Refutation> {
  const { tree, node } = game;
  const from = node.parent as GameNode;
  const variation = from.children.includes(node) ? lineFrom(node).filter(({ tried }) => !tried) : [];
  const jump = variation.findIndex(({ action }) => !action);
  const written = jump < 0 ? variation : variation.slice(0, jump);
  if (written.some(commentOf)) return { line: actionsOf(written.slice(1)), reason: '' };
  if (!written.length && from.wrong) return { line: [], reason: from.wrong };

  const solution = wholeSolutionFrom(game, from);
  const opening = written.length ? written : [node];
  const lines: Lines = [actionsOf(solution), actionsOf(opening)];
  const askedTurns = Math.ceil(solution.filter(changesHands).length / 2);
  // An author's line is played as it was written, so the computer may not put a better one in its place.
  const hasLine = written.length > 1;
  let reason = solution.length && !hasLine ? await provedReason(tree, from, lines, signal, askedTurns) : undefined;
  if (!reason) {
    if (!solution.length || !(hasLine || (await isWorse(tree, from, lines, signal))))
      return { line: [], reason: explain(tree, [node]) };
    reason = await likelyReason(tree, from, lines, signal);
  }
  const line = reason?.lines[1] ?? (await playOn(tree, [...opening], 1, signal));
  // Quiet steps at the end of a line show nothing, unless they build a wall.
  const isWall = reason?.contrast.wrong.kind === 'wall';
  const lastToTell = line.findLastIndex(({ irreversible, outcome }) => isWall || irreversible || outcome);
  const shown = line.slice(0, Math.max(lastToTell + 1, firstTurnsOf(line).flat().length));
  return {
    line: actionsOf(shown.length < opening.length ? opening : shown).slice(1),
    reason: explain(tree, line, reason),
  };
}

/** A slower win is worse only if the search has looked as far ahead as the solution takes. */
async function isWorse(tree: GameTree, node: GameNode, lines: Lines, signal?: AbortSignal): Promise<boolean> {
  const judge = async ([action]: string[]): Promise<Choice> =>
    (await bestActions({ tree, node }, { among: [action], nodes: NODES, endgames: false, signal }))[0];
  const [solution, attempt] = await Promise.all(lines.map(judge));
  if (attempt.score > DECIDED) return attempt.score < solution.score && attempt.depth >= WIN - solution.score;
  return solution.score - attempt.score >= CLEARLY_WORSE;
}

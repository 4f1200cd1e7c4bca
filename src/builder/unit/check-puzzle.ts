import { bestActions } from '../../ai/best-actions.js';
import type { Choice } from '../../ai/choice.js';
import { DECIDED } from '../../ai/scores.js';
import { type GameNode, mainLine, playerAt } from '../../game/game-node.js';
import type { Game } from '../../game/game.js';
import { attempt, openerOf } from '../../game/puzzle.js';
import { type Path, gameOf, nodeAt, pathOf } from './moves.js';
import type { Chapter } from './unit.js';

/** For each action of the solution. A count, unlike a clock, gives every author the same answer. */
const NODES = 600_000;
/** Scores within half a stone of each other are taken as equal. */
const MARGIN = 50;
/** In a decided game a point is an action, and a turn more for each side is two. */
const DECIDED_MARGIN = 1;

/** What the computer would play in the place of one of the solution's actions. */
export interface Finding {
  kind: 'second-solution' | 'stronger' | 'better-defence' | 'slower-win';
  /** Where the choice is made. */
  path: Path;
  /** The solution's action. */
  instead: string;
  actions: string[];
}

/**
 * Looks for answers that the puzzle would call wrong though they are as good, and for replies that give in
 * too soon.
 */
export async function checkPuzzle(chapter: Chapter, signal?: AbortSignal): Promise<Finding[]> {
  const game = gameOf(chapter);
  const steps = mainLine(game.tree.root).filter(({ action }) => action);
  const isReaders = ({ parent }: GameNode): boolean => playerAt(parent as GameNode) === openerOf(game);
  const findings: Finding[] = [];
  for (const step of steps.slice(0, steps.findLastIndex(isReaders) + 1)) {
    const node = step.parent as GameNode;
    if (game.tree.stateAt(node).legal.length < 2) continue;
    const ranking = await bestActions({ tree: game.tree, node }, { count: Infinity, nodes: NODES, signal });
    const { score } = ranking.find(({ action }) => action === step.action) as Choice;
    const margin = Math.abs(score) > DECIDED ? DECIDED_MARGIN : MARGIN;
    const path = pathOf(node);
    const report = (kind: Finding['kind'], choices: Choice[]): unknown =>
      choices.length &&
      findings.push({ kind, path, instead: step.action, actions: choices.map(({ action }) => action) });

    const isBetter = (choice: Choice): boolean => choice.score > score + margin;
    if (!isReaders(step)) {
      report('better-defence', ranking.filter(isBetter).slice(0, 1));
      continue;
    }
    const refused = ranking.filter(({ action }) => isRefused(gameOf(chapter), path, action));
    const asGood = refused.filter((choice) => choice.score >= score - margin);
    if (asGood.some(isBetter)) report('stronger', asGood.filter(isBetter));
    else report('second-solution', asGood);
    const slower = refused.filter((choice) => choice.score > DECIDED && !asGood.includes(choice));
    if (step === steps[0]) report('slower-win', slower);
  }
  return findings;
}

function isRefused(game: Game, path: Path, action: string): boolean {
  return attempt(game, nodeAt(game, path), action).result === 'wrong';
}

import { type GameNode, commentOf, lineFrom, playerAt } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import { solutionFrom } from '../game/puzzle.js';
import { bestActions } from './best-actions.js';
import type { Choice } from './choice.js';
import { DECIDED, WIN } from './scores.js';

/** What happens in the first two turns of a refutation. */
interface Cost {
  /** The rest of the reader's own turn. */
  rest: string[];
  /** The other side's whole turn. */
  reply: string[];
  /** How many of the reader's stones the reply captures. */
  lost: number;
}

/** The answer to a wrong attempt at a puzzle. */
export interface Refutation {
  /** The actions to play out after the attempt. */
  line: string[];
  /** `author` if the line has comments to speak for it, and `unasked` if the computer sees nothing wrong. */
  reason: Cost | 'author' | 'unasked';
}

/** For each search. Nodes rather than time, so that an attempt gets the same answer on every device. */
const NODES = 20_000;
/** A difference of less than a stone may be no more than the computer's taste. */
const CLEARLY_WORSE = 100;

/** Answers the wrong attempt at which `game` stands: with its author's line if it has one, or else with the computer's. */
export async function refute(game: Game, signal?: AbortSignal): Promise<Refutation> {
  const { tree, node } = game;
  const from = node.parent as GameNode;
  const reader = playerAt(from);
  const bestAt = async (place: GameNode, among?: string[]): Promise<Choice> =>
    (await bestActions({ tree, node: place }, { among, nodes: NODES, endgames: false, signal }))[0];

  const written = lineFrom(node).filter(({ tried }) => !tried);
  const jump = written.findIndex(({ action }) => !action);
  const line = written.slice(1, jump < 0 ? undefined : jump);
  const actionsOf = (steps: GameNode[]): string[] => steps.map(({ action }) => action);
  if ([node, ...line].some(commentOf)) return { line: actionsOf(line), reason: 'author' };

  if (!line.length) {
    const [right] = solutionFrom(game, from);
    if (!right || !isWorse(await bestAt(from, [node.action]), await bestAt(from, [right])))
      return { line: [], reason: 'unasked' };
  }
  let at = node;
  const playTurn = async (isReaders: boolean): Promise<GameNode[]> => {
    const steps: GameNode[] = [];
    while (!at.outcome && (playerAt(at) === reader) === isReaders) {
      at = line[at.ply - node.ply] ??= tree.successor(at, (await bestAt(at)).action);
      steps.push(at);
    }
    return steps;
  };
  const rest = await playTurn(true);
  const reply = await playTurn(false);
  const lost = reply.flatMap(({ victims }) => victims).length;
  return { line: actionsOf(line), reason: { rest: actionsOf(rest), reply: actionsOf(reply), lost } };
}

/** A slower win is worse only if the search has looked as far ahead as the solution takes. */
function isWorse(attempt: Choice, solution: Choice): boolean {
  if (attempt.score > DECIDED) return attempt.score < solution.score && attempt.depth >= WIN - solution.score;
  return solution.score - attempt.score >= CLEARLY_WORSE;
}

import { type GameNode, mainLine, playerAt } from '../game/game-node.js';
import type { GameTree } from '../game/game-tree.js';
import type { Size } from '../rules/squares.js';
import { bestActions } from './best-actions.js';
import type { Choice } from './choice.js';
import { createTable } from './search.js';

/** How to follow and stop a review. */
export interface ReviewOptions {
  /** An abort rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with the share of the work that is done, up to 1. */
  onProgress?: (share: number) => void;
}

/** One position of a game, and what is known of it so far. */
export interface Moment {
  readonly node: GameNode;
  /** '' where the game ends or jumps. */
  readonly played: string;
  /** The best action but for the one that was played. */
  alternative?: Choice;
  /** How often it has been searched. */
  looks: number;
  /** Black's, from -1 to 1. */
  prospects: number;
  /** How much better the alternative was for the player, in prospects. */
  loss: number;
  /** Whether the player's prospects never came back to what they were here. */
  isLasting?: boolean;
}

const GLANCE_NODES = 20_000;
const CLOSE_LOOK_NODES = 150_000;
const CLOSE_LOOKS = 12;
const TABLE_ENTRIES = 2 ** 18;
const MOST_MISTAKES = 6;
const SMALLEST_LOSS = 0.15;
/** Where the winner's prospects were this good, the solver mostly finds the game already lost. */
const BEYOND_SAVING = 0.5;

/** From -1 (lost) to 1 (won). A stone matters less on a larger board, and the more one side already leads. */
export function prospectsOf(score: number, size: Size): number {
  return Math.tanh(score / (50 * size));
}

/**
 * Judges each position of the main line. Only the alternatives are searched: what was played is worth what came of it,
 * which sees further than any search. The greatest losses then get closer looks, which may pass the blame further back.
 */
export async function lookBack(tree: GameTree, { signal, onProgress }: ReviewOptions): Promise<Moment[]> {
  const line = mainLine(tree.root).filter(({ kind }) => kind !== 'ending');
  const moments = line.map((node, ply): Moment => {
    return { node, played: line[ply + 1]?.action ?? '', looks: 0, prospects: 0, loss: 0 };
  });
  const table = createTable(TABLE_ENTRIES);
  const budget = moments.length * GLANCE_NODES + CLOSE_LOOKS * CLOSE_LOOK_NODES;
  let spent = 0;

  async function look(moment: Moment, nodes: number): Promise<void> {
    const { node, played } = moment;
    const among = tree.stateAt(node).legal.filter((action) => action !== played);
    // Building the endgame tables would take as long as the whole review.
    if (among.length)
      [moment.alternative] = await bestActions({ tree, node }, { among, nodes, table, endgames: false, signal });
    moment.looks++;
    signal?.throwIfAborted();
    onProgress?.((spent += nodes) / budget);
  }

  const backward = moments.toReversed();
  for (const moment of backward) await look(moment, GLANCE_NODES);
  for (let left = CLOSE_LOOKS; left--;) {
    carryBack(backward, tree.size);
    await look(moments.reduce(moreDoubtful), CLOSE_LOOK_NODES);
  }
  carryBack(backward, tree.size);
  return moments;
}

/** The worst mistakes, in the order of the game. One that was never made good counts for more than any that was. */
export function mistakesAmong(moments: Moment[]): Moment[] {
  const weightOf = ({ loss, isLasting }: Moment): number => loss + (isLasting ? 2 : 0);
  return moments
    .filter(({ loss }) => loss >= SMALLEST_LOSS)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, MOST_MISTAKES)
    .sort((a, b) => a.node.ply - b.node.ply);
}

/** The one among `mistakes` that lost the game: the loser's last from a position that could still be saved. */
export function losingMistake(tree: GameTree, moments: Moment[], mistakes: Moment[]): Moment | undefined {
  const winner = mainLine(tree.root).pop()?.outcome?.winner;
  // A game that was given up in a good position was not lost by any action.
  if (!winner || signOf(winner) * moments[moments.length - 1].prospects < SMALLEST_LOSS) return undefined;
  const lasting = mistakes.filter(({ node, isLasting }) => isLasting && playerAt(node) !== winner);
  return lasting.findLast(({ prospects }) => signOf(winner) * prospects < BEYOND_SAVING) ?? lasting[0];
}

/** Best play from the action of the first moment on. It follows the game for as long as the game found it. */
export function bestPlayFrom([{ played }, ...later]: Moment[]): string[] {
  const line = [played];
  for (const moment of later) {
    if (moment.loss || !moment.played) return [...line, ...(moment.alternative?.line ?? [])];
    line.push(moment.played);
  }
  return line;
}

function moreDoubtful(a: Moment, b: Moment): Moment {
  return b.loss / b.looks ** 2 > a.loss / a.looks ** 2 ? b : a;
}

function carryBack(backward: Moment[], size: Size): void {
  const bestLater = { black: -1, white: -1 };
  let prospects = 0;
  for (const moment of backward) {
    const { node, played, alternative } = moment;
    const player = playerAt(node);
    const sign = signOf(player);
    const otherwise = alternative ? prospectsOf(alternative.score, size) : -1;
    moment.loss = played ? Math.max(0, otherwise - sign * prospects) : 0;
    moment.isLasting = otherwise > bestLater[player];
    if (node.outcome) prospects = signOf(node.outcome.winner);
    else if (!played || moment.loss) prospects = sign * otherwise || 0;
    moment.prospects = prospects;
    bestLater.black = Math.max(bestLater.black, prospects);
    bestLater.white = Math.max(bestLater.white, -prospects);
  }
}

function signOf(player: string | null): number {
  return player ? (player === 'black' ? 1 : -1) : 0;
}

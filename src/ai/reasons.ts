import { type GameNode, playerAt, repeatablePositions } from '../game/game-node.js';
import type { GameTree } from '../game/game-tree.js';
import { type Player, otherPlayer } from '../game/state.js';
import { PLAYERS } from '../notation/positions.js';
import type { Board } from '../rules/board.js';
import { type Side, opponentOf } from '../rules/position.js';
import { quietStepLimit } from '../rules/rule-set.js';
import { gainIn, hasWall } from './balance.js';
import { bestActions } from './best-actions.js';
import { type Aim, forecast } from './forecast.js';
import { type Work, schedule } from './scheduler.js';
import { WIN } from './scores.js';

/** What a line comes to, for `player`. */
export interface Result {
  kind: 'wins' | 'survives' | 'draws' | 'gains' | 'loses' | 'even' | 'wall' | 'no-wall';
  player: Player;
  /** The stones that are gained or lost after all trades, or with which the player survives. */
  count: number;
}

/** What tells a wrong action from the right one: what each comes to in so many turns, with the other side's answers. */
export interface Contrast {
  turns: number;
  right: Result;
  wrong: Result;
  /** Whether every defence was tried. If not, the results are those of one likely line each. */
  isProved: boolean;
}

export interface Reason {
  contrast: Contrast;
  /** The lines that show it, from the two actions on. */
  lines: GameNode[][];
}

/** The two actions, each followed by as much of its line as is known. */
export type Lines = [right: string[], wrong: string[]];

const MOST_PROVED_TURNS = 6;
const MOST_LIKELY_TURNS = 16;
/** A difference between two likely lines must last for so many turns, or it may be half of a trade. */
const LASTING_TURNS = 3;
const NODES_PER_ACTION = 4000;

/** A reason that holds against every defence. It speaks of `askedTurns` turns if it can, and else of few. */
export function provedReason(
  tree: GameTree,
  from: GameNode,
  lines: Lines,
  signal?: AbortSignal,
  askedTurns = 0,
): Promise<Reason | undefined> {
  const side = sideAt(from);
  // A wall serves the side that is behind.
  const builder = leadOf(tree.boardAt(from), side) > 0 ? opponentOf(side) : side;
  const stones: Aim = (board) => leadOf(board, side);
  const wall: Aim = (board) => Number(hasWall(board, builder)) * (builder === side ? 1 : -1);

  function* deepen(): Work<Reason | undefined> {
    let lasting: Reason | undefined;
    for (let turns = 1; turns <= MOST_PROVED_TURNS && !mayStall(tree, from, turns); turns++) {
      let found: Reason | undefined;
      for (const aim of [stones, wall]) {
        const forecasts: GameNode[][] = [];
        for (const [action] of lines) {
          const rest = forecast(tree, tree.successor(from, action), turns, aim);
          if (!rest) return lasting;
          forecasts.push(replay(tree, from, [action, ...rest]));
          yield;
        }
        found = compare(tree, forecasts, turns, true, aim, aim === wall ? builder : undefined);
        if (found) break;
      }
      if (found && (turns === askedTurns || found.contrast.right.kind === 'wins')) return found;
      // What a longer look takes back is no reason.
      lasting = found && (lasting ?? found);
    }
    return lasting;
  }

  return schedule(deepen(), Infinity, signal);
}

/** A reason for what lies too far ahead to prove: the computer plays both lines on until they part. */
export async function likelyReason(
  tree: GameTree,
  from: GameNode,
  lines: Lines,
  signal?: AbortSignal,
): Promise<Reason | undefined> {
  const played = lines.map((actions) => replay(tree, from, actions));
  let lasting: Reason | undefined;
  for (let turns = 1; turns <= MOST_LIKELY_TURNS; turns++) {
    const parts: GameNode[][] = [];
    for (const line of played) parts.push(await playOn(tree, line, turns, signal));
    const found = compare(tree, parts, turns, false, (board) => leadOf(board, sideAt(from)));
    lasting = found && (lasting ?? found);
    if (lasting && turns >= lasting.contrast.turns + LASTING_TURNS - 1) break;
  }
  return lasting;
}

/** The first `turns` of the player who opens `line`, with their answers. The computer adds to `line` what it lacks. */
export async function playOn(
  tree: GameTree,
  line: GameNode[],
  turns: number,
  signal?: AbortSignal,
): Promise<GameNode[]> {
  for (let at = 0, left = 2 * turns; ; at++) {
    const node = line[at];
    if (changesHands(node)) left--;
    if (!left || node.outcome) return line.slice(0, at + 1);
    const question = { nodes: NODES_PER_ACTION, endgames: false, signal };
    line[at + 1] ??= tree.successor(node, (await bestActions({ tree, node }, question))[0].action);
  }
}

/** Whether the other side acts after `node`'s action. */
export function changesHands(node: GameNode): boolean {
  return playerAt(node) !== playerAt(node.parent as GameNode);
}

/** The reason that two lines give, if the right one serves `aim` better. With a `builder`, it is about their wall. */
function compare(
  tree: GameTree,
  lines: GameNode[][],
  turns: number,
  isProved: boolean,
  aim: Aim,
  builder?: Side,
): Reason | undefined {
  const player = playerAt(lines[0][0].parent as GameNode);
  const [[rightScore, right], [wrongScore, wrong]] = lines.map((line): [number, Result] => {
    const end = line[line.length - 1];
    const winner = end.outcome?.winner;
    if (winner) return [winner === player ? WIN : -WIN, { kind: 'wins', player: winner, count: 0 }];
    if (end.outcome) return [0, { kind: 'draws', player, count: 0 }];
    const score = aim(tree.boardAt(end));
    if (builder !== undefined) return [score, { kind: score ? 'wall' : 'no-wall', player: PLAYERS[builder], count: 0 }];
    const gain = gainIn(line, player);
    return [score, { kind: gain > 0 ? 'gains' : gain ? 'loses' : 'even', player, count: Math.abs(gain) }];
  });
  if (rightScore <= wrongScore) return undefined;
  const end = lines[1][lines[1].length - 1];
  const other = otherPlayer(player);
  const survival: Result = { kind: 'survives', player: other, count: tree.stateAt(end).stones[other] };
  return { contrast: { turns, right, wrong: rightScore === WIN && !end.outcome ? survival : wrong, isProved }, lines };
}

function replay(tree: GameTree, from: GameNode, actions: string[]): GameNode[] {
  const line: GameNode[] = [];
  for (const action of actions) if (!from.outcome) line.push((from = tree.successor(from, action)));
  return line;
}

/** Whether repetition or the limit on quiet steps could end the game so soon. A forecast knows of neither. */
function mayStall({ size }: GameTree, from: GameNode, turns: number): boolean {
  const positions = repeatablePositions(from);
  return new Set(positions).size < positions.length || from.quietSteps + 2 * turns >= quietStepLimit(size);
}

function sideAt(node: GameNode): Side {
  return PLAYERS.indexOf(playerAt(node)) as Side;
}

function leadOf(board: Board, side: Side): number {
  return board.stoneCount(side) - board.stoneCount(opponentOf(side));
}

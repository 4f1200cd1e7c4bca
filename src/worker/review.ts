import { type Choice, analyse } from '../ai/choose-action.js';
import { type GameNode, lineFrom } from '../game/game-node.js';
import { Game } from '../game/game.js';
import { playerAt } from './table.js';

/** An action that threw much away, and what was better. */
export interface TurningPoint {
  id: number;
  turn: number;
  glyph: '?' | '??';
  better: string[];
}

const NODES_PER_POSITION = 60_000;
const MOST_POINTS = 5;
const LONGEST_LINE = 6;
// Losses in prospects, which run from -1 (lost) to 1 (won).
const MISTAKE = 0.15;
const BLUNDER = 0.45;

/** A stone matters less the more one side already leads. */
export function prospectsOf(score: number): number {
  return Math.tanh(score / 400);
}

export async function findTurningPoints(
  game: Game,
  signal: AbortSignal,
  report: (fraction: number) => void,
): Promise<TurningPoint[]> {
  const { tree } = game;
  const line = lineFrom(tree.root).filter((node) => node.kind !== 'ending');
  const cursor = new Game();
  cursor.tree = tree;
  const points: (TurningPoint & { loss: number })[] = [];
  let before: { node: GameNode; best?: Choice; forBlack: number } | undefined;
  for (const node of line) {
    cursor.node = node;
    const best = node.outcome ? undefined : await analyse(cursor, { nodes: NODES_PER_POSITION, signal });
    const winner = node.outcome?.winner;
    const forBlack = best ? prospectsOf(best.score) * signOf(playerAt(node)) : winner ? signOf(winner) : 0;
    if (before?.best && node.action && node.action !== before.best.action) {
      const loss = (before.forBlack - forBlack) * signOf(playerAt(before.node));
      const better = before.best.line.slice(0, LONGEST_LINE);
      if (loss > MISTAKE)
        points.push({ id: node.id, turn: before.node.turn, glyph: loss > BLUNDER ? '??' : '?', better, loss });
    }
    before = { node, best, forBlack };
    report((node.ply + 1) / line.length);
  }
  return points.sort((a, b) => b.loss - a.loss).slice(0, MOST_POINTS);
}

function signOf(player: string): number {
  return player === 'black' ? 1 : -1;
}

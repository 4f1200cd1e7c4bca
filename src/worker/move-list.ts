import { type GameNode, type NestedNode, pathTo, playerAt } from '../game/game-node.js';
import type { Player } from '../game/state.js';

/** One entry of the move table. */
export interface Move {
  /** What `show()` takes. It stays the same while moves are added to the game. */
  id: string;
  /** How many actions have been played once this one has. */
  ply: number;
  turn: number;
  player: Player;
  /** The short form that `play()` takes, or `setup` for a jump to another position. */
  action: string;
  captured: readonly string[];
  glyph: string;
  comment: string;
  /** The comment before a variation's first move, if it has one. */
  lead?: string;
  /** 0 in the main line, and one more for each variation that it stands in. */
  depth: number;
  /** Whether a reader added it as a try. */
  tried: boolean;
}

/** The list holds at most this many entries around the present one, so that a huge record stays quick. */
const MOST_LISTED = 1000;

/** A move's id is the branches that lead to its line, and then its ply: `14`, or `12.1/14`. */
export function idsOf(nodes: NestedNode[]): Map<GameNode, string> {
  const ids = new Map<GameNode | undefined, string>();
  for (const { node } of nodes) {
    const { parent, ply } = node;
    const line = ids.get(parent)?.replace(/\d+$/, '') ?? '';
    const place = parent?.children.indexOf(node);
    if (node.kind !== 'ending') ids.set(node, (place ? `${line}${ply}.${place}/` : line) + ply);
  }
  return ids as Map<GameNode, string>;
}

/** The moves around `shown`, which of them it is, and which of them lead to it. */
export function listMoves(
  nodes: NestedNode[],
  shown: GameNode,
): { moves: Move[]; present: string | null; way: string[] } {
  const ids = idsOf(nodes);
  const at = nodes.findIndex(({ node }) => node === shown);
  const first = Math.max(1, Math.min(at - MOST_LISTED / 2, nodes.length - MOST_LISTED));
  const moves = nodes.slice(first, first + MOST_LISTED).flatMap(({ node, depth }): Move | [] => {
    const { ply, action, victims, glyph = '', comment = '', lead } = node;
    const id = ids.get(node);
    // A jump to another position belongs to the turn that it leads into.
    const start = action ? (node.parent as GameNode) : node;
    const [turn, player, tried] = [start.turn, playerAt(start), !!node.tried];
    const move = { ply, turn, player, action: action || 'setup', captured: [...victims], glyph, comment, depth, tried };
    return id ? { id, ...move, ...(lead && { lead }) } : [];
  });
  const way = pathTo(shown).flatMap((node) => ids.get(node) ?? []);
  return { moves, present: (at > 0 && ids.get(shown)) || null, way: way.slice(-MOST_LISTED) };
}

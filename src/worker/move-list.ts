import { type GameNode, type NestedNode, branchesOff, longForm, playerAt } from '../game/game-node.js';
import { type Player, otherPlayer } from '../game/state.js';
import { factsAt } from './action-facts.js';

/** One entry of the move list. */
export interface ListedMove {
  /** The node's place in the record's order. */
  index: number;
  /** The action with its victims. */
  text: string;
  /** What stands in the text's place, in the reader's language. */
  word?: 'setup' | 'pass' | 'end-turn';
  glyph: string;
  turn: number;
  /** Whose turn it is part of. */
  side: Player;
  lead?: string;
  comment?: string;
  /** How many variations deep it stands. */
  depth: number;
  isTry: boolean;
  /** Whether it opens a variation or a try. */
  opensLine: boolean;
}

/** The list holds at most this many entries around the present one, so that a huge record stays quick. */
const MOST_LISTED = 1000;

export function listMoves(nodes: NestedNode[], present: number): ListedMove[] {
  const first = Math.max(1, Math.min(present - MOST_LISTED / 2, nodes.length - MOST_LISTED));
  return nodes.slice(first, first + MOST_LISTED).flatMap(({ node, depth }, offset): ListedMove | [] => {
    const { glyph = '', lead, comment } = node;
    if (node.kind === 'ending') return [];
    const kind = factsAt(node)?.kind;
    // A jump to another position belongs to the turn that it leads into.
    const start = kind ? (node.parent as GameNode) : node;
    return {
      index: first + offset,
      text: longForm(node),
      word: kind === 'pass' || kind === 'end-turn' ? kind : kind ? undefined : 'setup',
      glyph,
      turn: start.turn,
      side: start.position.endsWith('remove') ? otherPlayer(playerAt(start)) : playerAt(start),
      lead,
      comment,
      depth,
      isTry: !!node.tried,
      opensLine: branchesOff(node),
    };
  });
}

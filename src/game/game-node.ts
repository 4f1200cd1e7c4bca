import type { Mark } from '../notation/marks.js';
import type { Outcome, Player } from './state.js';

/** What an author says of a position, or of the action that led to it. */
export interface Notes {
  comment?: string;
  marks?: Mark[];
  /** `!`, `?`, `!!`, `??`, `!?` or `?!`. */
  glyph?: string;
  /** A comment that opens a variation, before its first action. */
  lead?: string;
  /** In a puzzle, the answer to any wrong action from this position that has no variation. */
  wrong?: string;
  /** Other programs' commands, such as `[%clk 0:03:00]`, as they were written. They are never shown. */
  commands?: string[];
}

/** A position in a game's tree, and how it was reached. */
export interface GameNode extends Notes {
  /** An `ending` is a resignation, an agreement or a loss on time: it has its parent's ply and position. */
  readonly kind: 'start' | 'action' | 'setup' | 'ending';
  readonly parent?: GameNode;
  /** The first child continues the line, and the others are its variations. Tries come last. */
  children: GameNode[];
  /** Whether someone added it while studying, rather than wrote or played it. All that follows a try is one too. */
  tried?: boolean;
  /** The child that redo follows, where that is not the first. */
  followed?: GameNode;
  /** The short form, or '' unless the kind is `action`. */
  readonly action: string;
  /** In alphabetical order. */
  readonly victims: readonly string[];
  readonly position: string;
  readonly ply: number;
  /** The turn in which the next action falls. */
  readonly turn: number;
  /** Steps in a row in which no stone left the board. */
  readonly quietSteps: number;
  /** Whether no position before this one can count as a repetition of a later one. */
  readonly irreversible: boolean;
  readonly outcome: Outcome | null;
}

/** The nodes from the start to `node`, both included. */
export function pathTo(node: GameNode): GameNode[] {
  const path: GameNode[] = [];
  for (let at: GameNode | undefined = node; at; at = at.parent) path.push(at);
  return path.reverse();
}

/** `node` and its first children, to the end of its line. */
export function lineFrom(node: GameNode): GameNode[] {
  const line: GameNode[] = [];
  for (let at: GameNode | undefined = node; at; at = at.children[0]) line.push(at);
  return line;
}

/** The game as it was written or played: the root's line, short of any try. */
export function mainLine(root: GameNode): GameNode[] {
  return lineFrom(root).filter((node) => !node.tried);
}

/** Makes a try of `first` and all that follows it. */
export function markTried(first: GameNode): void {
  const nodes = [first];
  for (const node of nodes) {
    node.tried = true;
    for (const child of node.children) nodes.push(child);
  }
}

/** Whether `node` is the first of a try. */
export function opensTry({ tried, parent }: GameNode): boolean {
  return !!tried && !parent?.tried;
}

/** Where redo leads from `node`. It enters a try only if that was shown. */
export function nextOf({ followed, children: [first], tried }: GameNode): GameNode | undefined {
  return followed ?? (first?.tried && !tried ? undefined : first);
}

/** Whether `node` opens a variation or a try, or is no child of its parent at all. */
export function branchesOff(node: GameNode): boolean {
  return !!node.parent && (node.parent.children[0] !== node || opensTry(node));
}

/** An ending has no action or notes of its own: it shows those of the node before it. */
export function shownNode(node: GameNode): GameNode {
  return node.kind === 'ending' ? (node.parent as GameNode) : node;
}

/** Who acts at `node`. */
export function playerAt({ position }: GameNode): Player {
  return position.includes(' b ') ? 'black' : 'white';
}

/** The comments that a reader sees on reaching `node`. */
export function commentOf({ lead, comment }: GameNode): string {
  return [lead, comment].filter(Boolean).join(' ');
}

/** A node, and how many variations deep it stands. */
export interface NestedNode {
  node: GameNode;
  depth: number;
}

/** All nodes from `first` on, in a record's order: each variation follows the action that it replaces. */
export function inRecordOrder(first: GameNode, depth: number = 0, nodes: NestedNode[] = []): NestedNode[] {
  for (const node of lineFrom(first)) {
    nodes.push({ node, depth });
    const [continuation, ...variations] = node.parent?.children ?? [];
    if (node === continuation) for (const variation of variations) inRecordOrder(variation, depth + 1, nodes);
  }
  return nodes;
}

/** The positions that count toward a repetition, from `node`'s own backward. */
export function repeatablePositions(node: GameNode): string[] {
  const positions = [node.position];
  for (let at = node; !at.irreversible && at.parent; at = at.parent) positions.push(at.parent.position);
  return positions;
}

/** The action with its victims, as a record has it. */
export function longForm({ action, victims }: GameNode): string {
  return [action, ...victims].join('x');
}

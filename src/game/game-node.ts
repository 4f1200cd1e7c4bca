import type { Mark } from '../notation/marks.js';
import type { Outcome } from './state.js';

/** What an author says of a position, or of the action that led to it. */
export interface Notes {
  comment?: string;
  marks?: Mark[];
  /** `!`, `?`, `!!`, `??`, `!?` or `?!`. */
  glyph?: string;
  /** A comment that opens a variation, before its first action. */
  lead?: string;
}

/** A position in a game's tree, and how it was reached. */
export interface GameNode extends Notes {
  /** Numbered in order of creation, so the same calls give the same ids. */
  readonly id: number;
  /** An `ending` is a resignation or an agreement: it follows its parent at the same ply and position. */
  readonly kind: 'start' | 'action' | 'setup' | 'ending';
  readonly parent?: GameNode;
  /** The first child continues the line, and the others are its variations. */
  children: GameNode[];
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

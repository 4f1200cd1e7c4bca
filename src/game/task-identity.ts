import { RULE_OPTIONS, type RuleOption } from '../rules/rule-set.js';
import { type GameNode, mainLine } from './game-node.js';
import type { Game } from './game.js';
import { fingerprint } from './task-fingerprint.js';

/** Where a task's reader first acts: for a puzzle after any `Setup`, and for a game at the end of its record. */
export function startOfTask({ tree, end }: Game, isPuzzle: boolean): GameNode {
  return (isPuzzle && mainLine(tree.root).find(({ action }) => action)?.parent) || end;
}

/**
 * A short name for what a task asks: its start, its rules, and its `goal`, or with no goal the actions of its solution.
 * Comments, marks, variations and tries play no part. Results are stored under it, so it never changes.
 */
export function taskIdentity(game: Game, goal: string = ''): string {
  const start = startOfTask(game, !goal);
  const rules = (Object.keys(RULE_OPTIONS) as RuleOption[]).map((option) => game.tree.rules[option]);
  const solution = mainLine(start).flatMap(({ action }) => action || []);
  return `=${fingerprint([start.position, rules, goal || solution])}`;
}

// Reads one line of a record: replays it, checks its numbers and labels, and only then adds it to the tree.
import { escapeComment } from '../notation/escapes.js';
import { type Fault, earliest, toFault } from '../notation/record/fault.js';
import { checkLayout } from '../notation/record/layout.js';
import { withoutHtml } from '../notation/record/markup.js';
import { type Numbering, checkNumbers } from '../notation/record/numbers.js';
import { type Span, type Token, isLayout, isPlay, numberOf } from '../notation/record/tokens.js';
import type { GameNode, Notes } from './game-node.js';
import type { GameTree } from './game-tree.js';
import { readComment } from './read-notes.js';
import { type Replay, type ReplayOptions, type Replayed, needsAction, replayLine } from './replay-line.js';

/** What all the lines of one game share. */
export interface Reading {
  tree: GameTree;
  text: string;
  /** Throws the fault, or for an import keeps it. */
  report(fault: Fault): void;
}

/** A line that has been replayed and checked. Its fault is the first of any kind. */
export interface CheckedLine extends Replay {
  start: GameNode;
  /** For each variation, the counts that the numbers around it allow. */
  countsAt: Map<Token, Numbering['counts']>;
}

export function checkLine(
  tree: GameTree,
  start: GameNode,
  tokens: Token[],
  numbering: Numbering,
  options: ReplayOptions = {},
): CheckedLine {
  const replay = replayLine(tree, start, tokens, options);
  const countsAt: CheckedLine['countsAt'] = new Map();
  const faults = stretchesOf(replay).flatMap((stretch, index) => {
    const { counts, fault } = checkNumbers(stretch, index ? {} : numbering);
    for (const { token } of stretch) if (token.variation) countsAt.set(token, counts);
    return [...checkLayout(stretch), fault];
  });
  const fault = earliest([...faults, replay.fault]);
  return { ...replay, start, countsAt, fault, refused: fault === replay.fault ? replay.refused : undefined };
}

/** A `Setup` starts the evidence afresh. */
function stretchesOf({ replayed, refused }: Replay): Replayed[][] {
  const stretches: Replayed[][] = [[]];
  const dropLastNumber = (): void => {
    const stretch = stretches[stretches.length - 1];
    const last = stretch.findLastIndex(({ token }) => token.kind === 'number' || isPlay(token));
    if (stretch[last]?.token.kind === 'number') stretch.splice(last, 1);
  };
  for (const placed of replayed) {
    if (placed.token.kind === 'setup') {
      dropLastNumber();
      stretches.push([]);
    } else if (!placed.isMention) stretches[stretches.length - 1].push(placed);
  }
  // Where a chain is cut short, the rules say better than the next number what is still due.
  if (refused?.squares && replayed.at(-1)?.moment.phase === 'chain') dropLastNumber();
  return stretches;
}

/**
 * Adds a line to the tree as far as its fault, with its notes and variations. What `span` holds beyond that, and any
 * prose, become comments.
 */
export function addLine(reading: Reading, line: CheckedLine, span: Span, present?: number): void {
  const { tree, text } = reading;
  const { start, fault, countsAt } = line;
  /** The comments that open a variation wait for its first node. */
  const lead: Notes | undefined = start.children.length ? {} : undefined;
  /** Where each number was last written. */
  const numbered = new Map<number, GameNode>();
  let node = start;
  let readTo = span.start;
  let hasProse = false;

  const comment = (token: Pick<Token, 'text'> & Span): void => {
    const isLead = lead && node === start;
    try {
      readComment(token, tree.size, isLead ? lead : node, isLead ? 'lead' : 'comment');
    } catch (error) {
      reading.report(toFault(error, token));
      comment({ ...token, text: escapeComment(token.text) });
    }
  };
  const keepProse = (end: number): void => {
    const words = hasProse && withoutHtml(text.slice(readTo, end)).replace(/^[\s.,;:]+/, '');
    if (words) comment({ start: readTo, end, text: escapeComment(words.trim()) });
    hasProse = false;
  };

  for (const { token, node: next, isMention } of soundPartOf(line)) {
    const { kind, variation } = token;
    const alternative =
      variation && checkVariation(tree, node, token, { counts: countsAt.get(token), present }, numbered);
    if (alternative?.fault) reading.report(alternative.fault);
    hasProse ||= kind === 'prose' || !!isMention || !!alternative?.fault;
    const isVictim = isPlay(token) && next === node;
    if (isLayout(token) || kind === 'prose' || alternative?.fault || (hasProse && (isVictim || kind === 'remark')))
      continue;
    keepProse(token.start);
    readTo = token.end;

    if (alternative) addLine(reading, alternative, { start: token.start + 1, end: token.end - 1 }, present);
    else if (kind === 'comment' || kind === 'remark') comment(token);
    else if (kind === 'glyph') node.glyph = token.text;
    else if (kind === 'number') numbered.set((present = numberOf(token)), node);
    else if (next !== node) {
      node = tree.add(Object.assign(next, node === start && lead));
      if (kind === 'setup') numbered.clear();
    }
  }
  hasProse ||= !!fault;
  keepProse(span.end);
}

/** All that stands before the fault, less the number and the label of a turn that is not read. */
function soundPartOf({ replayed, fault }: CheckedLine): Replayed[] {
  if (!fault) return replayed;
  const isKept = ({ token }: Replayed): boolean =>
    token.start < fault.start && !isLayout(token) && !/number|prose/.test(token.kind);
  return replayed.slice(0, replayed.findLastIndex(isKept) + 1);
}

/**
 * A variation replaces the action that led to `node`. One that opens with a number, and so read is illegal or runs into
 * the next turn with no new number, replaces a whole turn: the one so numbered, or else the last.
 */
function checkVariation(
  tree: GameTree,
  node: GameNode,
  bracket: Token,
  numbering: Numbering,
  numbered: Map<number, GameNode>,
): CheckedLine {
  const tokens = bracket.variation as Token[];
  const beforeAction = node.parent as GameNode;
  const opening = tokens.find((token) => !isLayout(token) && token.kind !== 'comment');
  const starts = new Set([beforeAction]);
  if (opening?.kind === 'number') {
    const number = numberOf(opening);
    // In a count of rounds, "4..." is White's turn.
    const named = /\.\.|…/.test(opening.text) && number === numbering.present ? undefined : numbered.get(number);
    if (named && named !== node) starts.add(turnStart(named));
    starts.add(turnStart(beforeAction));
  }
  // Where every reading fails, the one that gets furthest has the true fault.
  const reachOf = (line: CheckedLine): number =>
    Math.min(line.fault?.start ?? Infinity, line.start === beforeAction ? unnumberedTurn(line) : Infinity);
  const line = [...starts]
    .map((start) => checkLine(tree, start, tokens, numbering))
    .reduce((best, other) => (reachOf(other) > reachOf(best) ? other : best));
  const isEmpty = !line.replayed.some(({ token }) => isPlay(token) || token.kind === 'ending');
  if (isEmpty) line.fault ??= needsAction({ ...bracket, start: bracket.end - 1, text: ')' });
  return line;
}

/** The offset at which a line enters its second turn with no number, if it does. */
function unnumberedTurn({ start, replayed }: CheckedLine): number {
  const first = replayed.find(
    ({ token, moment }) => token.kind === 'setup' || (moment.turn > start.turn && token.kind === 'number'),
  );
  const action = replayed.find(({ moment, isAction }) => isAction && moment.turn > start.turn);
  return action && !(first && first.token.start < action.token.start) ? action.token.start : Infinity;
}

/** Where the turn that is under way at `node` began, or the `Setup` since then. */
function turnStart(node: GameNode): GameNode {
  while (node.kind === 'action' && node.parent?.turn === node.turn) node = node.parent;
  return node;
}

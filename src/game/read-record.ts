// Reads a record in stages: tokens, games, a replay of each line, and a check of its numbers and labels.
import { emptyArrangement, parsePosition } from '../notation/positions.js';
import { assertRecordFits } from '../notation/record-limits.js';
import { Fault, blaming, faultAt, toFault } from '../notation/record/fault.js';
import { splitGames } from '../notation/record/games.js';
import { withHeading } from '../notation/record/heading.js';
import { isTimeout, sortIntoLines } from '../notation/record/lines.js';
import { offsetsInSource, stripMarkup } from '../notation/record/markup.js';
import { COUNTS_FROM_ONE, type Numbering } from '../notation/record/numbers.js';
import { type Token, isLayout, isPlay, tokenise } from '../notation/record/tokens.js';
import { parseRules } from '../notation/rule-sets.js';
import { SigaError, locate, quote } from '../notation/siga-error.js';
import { normalise, plainCharacters } from '../notation/spelling.js';
import { parseSize, parseSquare } from '../notation/squares.js';
import { EMPTY } from '../rules/position.js';
import { NO_SQUARE, SIZES } from '../rules/squares.js';
import { type GameNode, inRecordOrder, mainLine, markTried, opensTry } from './game-node.js';
import { GameTree, otherSize } from './game-tree.js';
import { type CheckedLine, type Reading, addLine, checkLine } from './read-line.js';
import { endingAfter, readReason } from './read-notes.js';
import type { GameOptions } from './state.js';

/** The tags that the tree itself answers. */
type OwnTags = Partial<Record<'size' | 'rules' | 'position' | 'result' | 'reason', Token>>;

/** The first game of a text, ready to be replayed. */
export interface Planted {
  tree: GameTree;
  tags: OwnTags;
  tokens: Token[];
  numbering: Numbering;
  isOnTime: boolean;
  /** What is wrong with the text if its line is sound: another game follows, or there is none. */
  fault?: Fault;
}

/** Reads a record. `defaults` hold where it names no size, rules or start, and a fault in them keeps its own code. */
export function readRecord(record: string, defaults: GameOptions): GameTree {
  const source = String(record);
  const text = textOf(source);
  try {
    const game = plant(text, defaults);
    const { tree, tokens, numbering, isOnTime } = game;
    const report = (fault: Fault): never => {
      throw fault;
    };
    grow({ tree, text, report }, game, checkLine(tree, tree.root, tokens, numbering, { isOnTime }));
    return tree;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const [offset] = offsetsInSource(source, [error.start]);
    throw Object.assign(new SigaError('bad-record', error.message, locate(source, offset)), { phrase: error.phrase });
  }
}

/** The text that the stages read. The blank lines before a game of a long file are not its own. */
export function textOf(source: string): string {
  const record = source.trimStart();
  assertRecordFits(record.length);
  assertRecordFits(new TextEncoder().encode(record).length);
  return stripMarkup(source);
}

/** The stages that need no replay. */
export function plant(text: string, defaults: GameOptions): Planted {
  const [first = [], second] = splitGames(tokenise(text), text);
  const tokens = withHeading(first, text);
  const { tags, mainLine: line } = sortIntoLines(tokens);
  const { own, others } = sortTags(tags, tokens.find(isPlay));
  const tree = treeFor(own, tokens, defaults);
  tree.tags = others;
  const isEmpty = parsePosition(tree.root.position).cells.every((cell) => cell === EMPTY);
  return {
    tree,
    tags: own,
    tokens: line,
    numbering: isEmpty ? { counts: COUNTS_FROM_ONE } : {},
    isOnTime: isTimeout(own.reason),
    fault: second ? anotherGame(second) : noGame(tokens),
  };
}

/** Adds the main line to the tree, and ends it as the heading says. */
export function grow(reading: Reading, game: Planted, line: CheckedLine): void {
  const { tree, text, report } = reading;
  const { result, reason } = game.tags;
  const fault = line.fault ?? game.fault;
  addLine(reading, { ...line, fault }, { start: 0, end: text.length });
  tree.root.tried = undefined;
  for (const { node } of inRecordOrder(tree.root)) {
    if (opensTry(node)) markTried(node);
    node.children.sort((a, b) => Number(!!a.tried) - Number(!!b.tried));
  }
  // A game that is cut short has not reached its result.
  if (fault) report(fault);
  if (line.fault) return;

  let end = mainLine(tree.root).pop() as GameNode;
  try {
    const ending = result ? endingAfter(tree, end, result, game.isOnTime) : end;
    if (ending !== end) end.children.unshift((end = ending));
    if (reason) readReason(reason, end);
  } catch (error) {
    report(toFault(error, result as Token));
  }
}

function anotherGame(tokens: Token[]): Fault {
  return faultAt(tokens.find(({ kind }) => kind !== 'row') as Token, 'another-game', 'Another game starts here');
}

/** A text of nothing but free words, such as a server's "Page not found" or a table's column names. */
function noGame(tokens: Token[]): Fault | undefined {
  const first = tokens.find(({ isLine, kind }) => isLine || kind === 'colour');
  if (!first || !tokens.every((token) => token.isLine || isLayout(token) || token.kind === 'remark')) return undefined;
  return faultAt(first, 'no-record', 'There is no action or tag in {text}', { text: quote(first.text) });
}

function sortTags(tags: Token[], firstAction?: Token): { own: OwnTags; others: GameTree['tags'] } {
  const own: OwnTags = {};
  const others: GameTree['tags'] = [];
  for (const tag of tags) {
    const { name = '', text } = tag;
    const key = name.toLowerCase() as keyof OwnTags;
    const isLate = key !== 'reason' && firstAction && tag.start > firstAction.start;
    if (!/^(size|rules|position|result|reason)$/.test(key)) others.push([name, text]);
    else if (isLate || valueOf(own[key] ?? tag) !== valueOf(tag))
      throw faultAt(tag, 'tag-once', 'The {text} tag may stand only once, before the first action', { text: name });
    else own[key] = tag;
  }
  // PGN names the rules so. Any other variant is only a tag.
  own.rules ??= tags.find(({ name, text }) => /^variant (siga|seega)( \w+=\S+)*$/i.test(`${name} ${text}`));
  return { own, others };
}

/** A heading may say in words what a tag says too: `Size: 7x7` and `[Size "7"]`. */
function valueOf({ text }: Token): string {
  return normalise(text).replace(/ ?x ?\d$/, '');
}

function treeFor(tags: OwnTags, tokens: Token[], defaults: GameOptions): GameTree {
  const rules = tags.rules ? parse(tags.rules, parseRules) : parseRules(defaults.rules ?? '');
  let size = tags.size && parse(tags.size, parseSize);
  if (tags.position) {
    return parse(tags.position, (text) => {
      const start = parsePosition(text);
      if (size && size !== start.size) throw otherSize(size);
      return new GameTree(start, rules);
    });
  }
  const setup = tokens.find(({ kind }) => kind === 'setup');
  const start = defaults.position ? parsePosition(defaults.position) : emptyArrangement(parseSize(defaults.size ?? 5));
  size ??= setup && parse(setup, parsePosition).size;
  // The smallest board that holds every square. One that no board holds is refused in its turn.
  const squares = tokens.flatMap((token) => token.squares ?? []).filter((name) => parseSquare(name, 9) !== NO_SQUARE);
  size ??= SIZES.find((fit) => fit >= start.size && squares.every((name) => parseSquare(name, fit) !== NO_SQUARE)) ?? 9;
  return new GameTree(size === start.size ? start : emptyArrangement(size), rules);
}

function parse<T>(tag: Token, read: (text: string) => T): T {
  return blaming(tag, () => read(plainCharacters(tag.text)));
}

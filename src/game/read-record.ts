import { unescapeText } from '../notation/escapes.js';
import { skipNuls } from '../notation/lost-letters.js';
import { emptyArrangement, parsePosition } from '../notation/positions.js';
import { assertRecordFits } from '../notation/record-limits.js';
import { offsetsInSource, stripMarkup } from '../notation/record-markup.js';
import { RecordFault, blaming, isTimeout, structureOf } from '../notation/record-structure.js';
import { type Token, isPlay, tokenise } from '../notation/record-tokens.js';
import { parseRules } from '../notation/rule-sets.js';
import { SigaError, locate } from '../notation/siga-error.js';
import { normalise } from '../notation/spelling.js';
import { parseSize, parseSquare } from '../notation/squares.js';
import { NO_SQUARE, SIZES } from '../rules/squares.js';
import { type GameNode, inRecordOrder, mainLine, markTried, opensTry } from './game-node.js';
import { GameTree } from './game-tree.js';
import { readLine } from './read-line.js';
import { readEnding, readReason } from './read-notes.js';
import type { GameOptions } from './state.js';

/** The tags that the tree itself answers. */
type OwnTags = Partial<Record<'size' | 'rules' | 'position' | 'result' | 'reason', Token>>;

/** Reads a record. `defaults` hold where it names no size, rules or start, and a fault in them keeps its own code. */
export function readRecord(record: string, defaults: GameOptions): GameTree {
  const text = String(record);
  assertRecordFits(text.length);
  assertRecordFits(new TextEncoder().encode(text).length);
  const source = skipNuls(text);
  try {
    return readTokens(tokenise(stripMarkup(source)), defaults);
  } catch (error) {
    if (!(error instanceof RecordFault)) throw error;
    const [offset] = offsetsInSource(source, [error.offset]);
    throw new SigaError('bad-record', error.message, locate(source, offset));
  }
}

function readTokens(tokens: Token[], defaults: GameOptions): GameTree {
  const { tags, mainLine: line } = structureOf(tokens);
  const { own, others } = sortTags(tags, tokens.find(isPlay));
  const tree = plant(own, tokens, defaults);
  tree.tags = others;
  const onTime = isTimeout(own.reason);
  readLine(tree, tree.root, line, { onTime });
  tree.root.tried = undefined;
  for (const { node } of inRecordOrder(tree.root)) if (opensTry(node)) markTried(node);
  let end = mainLine(tree.root).pop() as GameNode;
  if (own.result) end = readEnding(tree, end, own.result, onTime);
  if (own.reason) readReason(own.reason, tree.size, end);
  return tree;
}

function sortTags(tags: Token[], firstAction?: Token): { own: OwnTags; others: GameTree['tags'] } {
  const own: OwnTags = {};
  const others: GameTree['tags'] = [];
  for (const tag of tags) {
    const { kind, text } = tag;
    const name = tag.name.toLowerCase() as keyof OwnTags;
    const isLate = name !== 'reason' && firstAction && tag.offset > firstAction.offset;
    if (!/^(size|rules|position|result|reason)$/.test(name))
      others.push([unescapeText(tag.name), kind === 'title' ? text : unescapeText(text)]);
    else if (isLate || valueOf(own[name] ?? tag) !== valueOf(tag))
      throw new RecordFault(tag, `The ${tag.name} tag may stand only once, before the first action`);
    else own[name] = tag;
  }
  return { own, others };
}

/** A heading may say in words what a tag says too: `Size: 7x7` and `[Size "7"]`. */
function valueOf({ text }: Token): string {
  return normalise(text).replace(/x\d$/, '');
}

function plant(tags: OwnTags, tokens: Token[], defaults: GameOptions): GameTree {
  const rules = tags.rules ? parse(tags.rules, parseRules) : parseRules(defaults.rules ?? '');
  let size = tags.size && parse(tags.size, parseSize);
  if (tags.position) {
    return parse(tags.position, (text) => {
      const start = parsePosition(text);
      if (size && size !== start.size)
        throw new SigaError('bad-position', `This position is not ${size}×${size} like the game`);
      return new GameTree(start, rules);
    });
  }
  const setup = tokens.find(({ kind }) => kind === 'setup');
  const start = defaults.position ? parsePosition(defaults.position) : emptyArrangement(parseSize(defaults.size ?? 5));
  size ??= setup && parse(setup, parsePosition).size;
  // The smallest board that holds every square. One that no board holds is refused in its turn.
  const squares = tokens.flatMap((token) => token.squares).filter((name) => parseSquare(name, 9) !== NO_SQUARE);
  size ??= SIZES.find((fit) => fit >= start.size && squares.every((name) => parseSquare(name, fit) !== NO_SQUARE)) ?? 9;
  return new GameTree(size === start.size ? start : emptyArrangement(size), rules);
}

function parse<T>(tag: Token, read: (text: string) => T): T {
  return blaming(tag, () => read(unescapeText(tag.text)));
}

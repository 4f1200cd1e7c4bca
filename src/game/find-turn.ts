import { SigaError, quote } from '../notation/siga-error.js';
import { normalise } from '../notation/spelling.js';
import { type GameNode, inRecordOrder } from './game-node.js';

const WORDS = /[a-i]\d|\bpass\b/g;

/**
 * The position that prose names: after the actions of `14. d3-e3`, or after the whole turn for `14.`.
 * The main line is searched first, and then ever deeper variations.
 */
export function findTurn(root: GameNode, text: string): GameNode {
  const spelling = normalise(text);
  const turn = Number(/^\D*\b(\d+)/.exec(spelling)?.[1]);
  const words = spelling.match(WORDS) ?? [];
  for (const { node } of inRecordOrder(root).sort((a, b) => a.depth - b.depth)) {
    const isInTurn = turn ? node.parent?.turn === turn : words.length;
    const found = isInTurn && (words.length ? follow(node, words) : endOfTurn(node));
    if (found) return found;
  }
  throw new SigaError('bad-argument', `The record has no turn ${quote(text)}`);
}

/** Where the line from `node` is once it has made the actions that `words` spell, if it makes them. */
function follow(node: GameNode, words: string[]): GameNode | undefined {
  const own = node.action.match(WORDS);
  if (!own?.every((word, index) => word === words[index])) return undefined;
  const rest = words.slice(own.length);
  while (node.victims.includes(rest[0])) rest.shift();
  return rest.length ? node.children.map((child) => follow(child, rest)).find(Boolean) : node;
}

function endOfTurn(node: GameNode): GameNode {
  const [next] = node.children;
  return next && node.turn === node.parent?.turn ? endOfTurn(next) : node;
}

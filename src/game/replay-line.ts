// The third stage of reading: plays one line's tokens against the rules. Its nodes are loose: the tree is not changed.
import type { WrittenAction } from '../notation/actions.js';
import { PHASES, parsePosition } from '../notation/positions.js';
import { type Fault, faultAt, toFault, unreadable } from '../notation/record/fault.js';
import type { Moment, Placed } from '../notation/record/numbers.js';
import { type Token, isLayout, isWord, nextAfter } from '../notation/record/tokens.js';
import { plainCharacters } from '../notation/spelling.js';
import { PASS, PLACE, REMOVE, STEP } from '../rules/actions.js';
import { BLACK, WHITE } from '../rules/position.js';
import type { GameNode } from './game-node.js';
import { type GameTree, assertVictims } from './game-tree.js';
import { endingAfter } from './read-notes.js';

/** A token, and the node at which the line stands after it. */
export interface Replayed extends Placed {
  node: GameNode;
  /** In an import: whether it is an action in a sentence, which was taken for talk and not played. */
  isMention?: boolean;
}

export interface Replay {
  replayed: Replayed[];
  /** Why the next token could not be played, and that token. */
  fault?: Fault;
  refused?: Token;
}

export interface ReplayOptions {
  /** Whether a win that play did not bring about is one on time, as the heading may say of the main line. */
  isOnTime?: boolean;
  /** In an import: once so many turns have followed a number, a square in a sentence is only a mention. */
  turnsPerNumber?: number;
}

export function replayLine(tree: GameTree, start: GameNode, tokens: Token[], options: ReplayOptions): Replay {
  const { isOnTime, turnsPerNumber = Infinity } = options;
  const replayed: Replayed[] = [];
  let node = start;
  let moment = momentAt(tree, node);
  let numberedTurn = -Infinity;
  /** Whether what follows may still name a victim of the last step. */
  let isAfterStep = false;
  let hasGlyph = false;
  let token: Token | undefined;

  const isMention = ({ inSentence, kind }: Token): boolean =>
    !!inSentence &&
    turnsPerNumber < Infinity &&
    moment.turn >= numberedTurn + turnsPerNumber &&
    !(moment.phase === 'remove' && kind !== 'step');

  const read = (index: number): number => {
    token = tokens[index];
    const { kind, squares, victims } = token;
    const placed: Replayed = { token, moment, node };
    if (isWord(token)) throw unreadable(token);
    if (kind === 'open' || kind === 'glyph') {
      if (node === start || (kind === 'glyph' && hasGlyph)) throw needsAction(token);
      hasGlyph ||= kind === 'glyph';
    } else if (kind === 'number') [numberedTurn, isAfterStep] = [moment.turn, false];
    else if (kind === 'setup') placed.node = tree.setupAfter(node, parsePosition(plainCharacters(token.text)));
    else if (kind === 'ending') placed.node = endingAfter(tree, node, token, isOnTime);
    else if (victims && isAfterStep) assertVictims(node, victims);
    else if (squares && isAfterStep && namesVictim(token, node, moment)) assertVictims(node, squares);
    else if (isMention(token)) placed.isMention = true;
    else if (squares) {
      // The squares of a step may have any small words between them, or none.
      const next = kind === 'square' && /move|chain/.test(moment.phase) && nextAfter(tokens, index, isLayout);
      if (next && next.kind === kind) {
        index = tokens.indexOf(next, index);
        token = { ...token, kind: 'step', end: next.end, squares: [...squares, ...(next.squares as string[])] };
      }
      Object.assign(placed, { token, isAction: true, node: tree.actionAfter(node, toAction(token)) });
    }
    replayed.push(placed);
    if (placed.node !== node) {
      ({ node } = placed);
      [moment, isAfterStep, hasGlyph] = [momentAt(tree, node), token.kind === 'step', false];
    }
    return index + 1;
  };

  try {
    for (let index = 0; index < tokens.length;) index = read(index);
    return { replayed };
  } catch (error) {
    return { replayed, fault: toFault(error, token as Token), refused: token };
  }
}

export function needsAction(token: Token): Fault {
  return faultAt(token, 'needs-action', 'This {text} must follow an action', { text: token.text });
}

/** After a step and a space, `xd2` is a removal if one is due, and otherwise a victim. */
function namesVictim({ kind, squares = [] }: Token, step: GameNode, { phase }: Moment): boolean {
  if (kind === 'step') return false;
  return kind === 'victim' || (kind === 'cross' && phase !== 'remove') || step.victims.includes(squares[0]);
}

function toAction({ kind, squares = [] }: Token): WrittenAction {
  return {
    kind: kind === 'step' ? STEP : kind === 'square' ? PLACE : kind === 'pass' ? PASS : REMOVE,
    squares: squares.slice(0, 2),
    victims: squares.slice(2),
  };
}

function momentAt(tree: GameTree, node: GameNode): Moment {
  const board = tree.boardAt(node);
  const phase = PHASES[board.phase];
  const hasOddStones = (board.stoneCount(BLACK) + board.stoneCount(WHITE)) % 2 === 1;
  return {
    turn: node.turn,
    ply: node.ply,
    phase,
    blacksTurn: (board.side === BLACK) !== (phase === 'remove'),
    midTurn: phase === 'chain' || (phase === 'place' && hasOddStones),
  };
}

// Plays one line of a record into a tree, with its variations.
import type { WrittenAction } from '../notation/actions.js';
import { unescapeText } from '../notation/escapes.js';
import { PHASES, parsePosition } from '../notation/positions.js';
import { type LaidAction, assertLabels, assertPairs } from '../notation/record-layout.js';
import {
  type Moment,
  type Numbering,
  UNNUMBERED,
  assertSettled,
  branchOf,
  withNumber,
} from '../notation/record-numbering.js';
import { type LineToken, RecordFault, blaming, isTimeout } from '../notation/record-structure.js';
import type { Token } from '../notation/record-tokens.js';
import { PASS, PLACE, REMOVE, STEP } from '../rules/actions.js';
import { BLACK, WHITE } from '../rules/position.js';
import type { GameNode, Notes } from './game-node.js';
import { type GameTree, assertVictims } from './game-tree.js';
import { readComment, readEnding } from './read-notes.js';

interface LineOptions {
  /** For a variation, the numbers of the line that it leaves. */
  numbering?: Numbering;
  /** Whether a `Result` at the line's end is a loss on time, as the heading may say of the main line. */
  onTime?: boolean;
  /** Whether to refuse a line that enters its second turn with no number. */
  numbersNextTurn?: boolean;
}

/** Reads `tokens` as a continuation of `start`. */
export function readLine(tree: GameTree, start: GameNode, tokens: LineToken[], options: LineOptions): void {
  new LineReader(tree, start, tokens, options).read();
}

class LineReader {
  readonly #tree: GameTree;
  readonly #start: GameNode;
  readonly #tokens: LineToken[];
  readonly #options: LineOptions;
  /** The comments that open a variation, until it has a node. */
  readonly #lead: Notes = {};
  /** Where each number was last written. */
  readonly #numbered = new Map<number, GameNode>();
  #node: GameNode;
  #numbering: Numbering;
  /** The actions since the start or the last `Setup`. */
  #actions: LaidAction[] = [];
  #gap = '';
  #next = 0;
  #afterStep = false;
  #awaitsNumber?: boolean;
  /** A fault of numbering in a chain. It waits for the next action, whose own refusal would say more. */
  #chainFault?: RecordFault;

  constructor(tree: GameTree, start: GameNode, tokens: LineToken[], options: LineOptions) {
    this.#tree = tree;
    this.#node = this.#start = start;
    this.#tokens = tokens;
    this.#options = options;
    this.#numbering = options.numbering ?? UNNUMBERED;
    this.#awaitsNumber = options.numbersNextTurn;
  }

  read(): void {
    try {
      while (this.#next < this.#tokens.length) this.#readToken(this.#tokens[this.#next++]);
      if (this.#chainFault) throw this.#chainFault;
    } finally {
      // What went wrong earlier is the likelier cause of any refusal.
      this.#assertEvidence();
    }
  }

  #assertEvidence(): void {
    assertPairs(this.#actions);
    assertLabels(this.#actions);
    assertSettled(this.#numbering);
  }

  #readToken(token: LineToken): void {
    const { kind, text, variation } = token;
    const node = this.#node;
    this.#gap += kind === 'number' ? `${token.gap}#` : token.gap;
    if (kind === 'comment' || kind === 'title') {
      const leads = this.#options.numbering && node === this.#start;
      readComment(token, this.#tree.size, leads ? this.#lead : node, leads ? 'lead' : 'comment');
    } else if (kind === 'number') this.#readNumber(token);
    else if (variation || kind === 'glyph') {
      if (node === this.#start || (!variation && node.glyph))
        throw new RecordFault(token, `This ${text} must follow an action`);
      if (variation) this.#readVariation(variation);
      else node.glyph = text;
    } else {
      this.#node = blaming(token, () => this.#readPlay(token));
      this.#gap = '';
      if (this.#chainFault) throw this.#chainFault;
      if (node === this.#start && this.#node !== node) Object.assign(this.#node, this.#lead);
    }
  }

  #readNumber(token: Token): void {
    const moment = this.#moment();
    this.#afterStep = false;
    this.#awaitsNumber &&= moment.turn === this.#start.turn;
    this.#numbered.set(parseInt(token.text), this.#node);
    if (this.#tokens[this.#next]?.kind === 'setup') return;
    try {
      this.#numbering = withNumber(this.#numbering, token, moment, moment.phase !== 'place' && this.#opensSteps());
    } catch (fault) {
      if (moment.phase !== 'chain') throw fault;
      this.#chainFault ??= fault as RecordFault;
    }
  }

  /** The first steps of a game or a variation may have a count of their own, since a wrong colour cannot hide in steps. */
  #opensSteps(): boolean {
    const isFirst = this.#node === this.#start || !!this.#node.parent?.position.endsWith('place');
    return isFirst && this.#tokens.slice(this.#next, this.#next + 2).some(({ kind }) => kind !== 'square');
  }

  /** Reads an action, a victim, a `Setup` or an ending, and gives the node at which the line then stands. */
  #readPlay(token: Token): GameNode {
    const { kind } = token;
    const node = this.#node;
    const following = this.#tokens[this.#next] as Token | undefined;
    const afterStep = this.#afterStep;
    this.#afterStep = false;
    if (kind === 'setup') return this.#readSetup(token);
    if (kind === 'tag' || kind === 'resignation') {
      const saysTimeout = isTimeout(following);
      if (saysTimeout) this.#next++;
      return readEnding(this.#tree, node, token, saysTimeout || this.#options.onTime);
    }

    const moment = this.#moment();
    let { squares } = token;
    const isVictim =
      kind === 'victim' ||
      (kind === 'cross' && moment.phase !== 'remove') ||
      (kind !== 'step' && node.victims.includes(squares[0]));
    if (afterStep && isVictim) {
      assertVictims(node, squares);
      this.#afterStep = true;
      return node;
    }

    // The squares of a step may have any words between them, or none.
    if (kind === 'square' && following?.kind === kind && moment.phase !== 'place' && moment.phase !== 'remove') {
      squares = [...squares, ...following.squares];
      this.#next++;
    }
    this.#afterStep = squares.length > 1;
    if (this.#awaitsNumber && node.turn > this.#start.turn) throw new RecordFault(token, 'No number');
    this.#actions.push({ ...moment, token, gap: this.#gap });
    return this.#tree.addAction(node, toAction(kind, squares));
  }

  #readSetup(token: Token): GameNode {
    this.#assertEvidence();
    this.#actions = [];
    this.#numbering = UNNUMBERED;
    this.#numbered.clear();
    this.#awaitsNumber = false;
    return this.#tree.addSetup(this.#node, parsePosition(unescapeText(token.text)));
  }

  /**
   * A variation replaces the last action. One that opens with a number, and fails as that, replaces a whole turn: the
   * one so numbered, or else the last. Where every reading fails, the one that gets furthest has the true fault.
   */
  #readVariation(tokens: LineToken[]): void {
    const beforeAction = this.#node.parent as GameNode;
    const numbering = branchOf(this.#numbering);
    const opening = tokens.find(({ kind }) => kind !== 'comment') as Token;
    const starts = new Set([beforeAction]);
    if (opening.kind === 'number') {
      const number = parseInt(opening.text);
      // In a count of rounds, "4..." is White's turn.
      const named =
        /\.\.|…/.test(opening.text) && number === numbering.present ? undefined : this.#numbered.get(number);
      if (named && named !== this.#node) starts.add(turnStart(named));
      starts.add(turnStart(beforeAction));
    }

    let best = { start: beforeAction, reach: -1 };
    for (const start of starts.size > 1 ? starts : []) {
      const reach = this.#reachOf(start, tokens, { numbering, numbersNextTurn: start === beforeAction });
      if (reach > best.reach) best = { start, reach };
      if (reach === Infinity) break;
    }
    readLine(this.#tree, best.start, tokens, { numbering });
  }

  /** How far a variation can be read from `start`. Its own variations are left out, so that nesting costs no more. */
  #reachOf(start: GameNode, tokens: LineToken[], options: LineOptions): number {
    const { length } = start.children;
    const ownTokens = tokens.filter(({ variation }) => !variation);
    try {
      readLine(this.#tree, start, ownTokens, options);
      return Infinity;
    } catch (fault) {
      return (fault as RecordFault).offset;
    } finally {
      start.children.length = length;
    }
  }

  #moment(): Moment {
    const { turn, ply } = this.#node;
    const board = this.#tree.boardAt(this.#node);
    const phase = PHASES[board.phase];
    const oddStones = (board.stoneCount(BLACK) + board.stoneCount(WHITE)) % 2 === 1;
    return {
      turn,
      ply,
      phase,
      blacksTurn: (board.side === BLACK) !== (phase === 'remove'),
      midTurn: phase === 'chain' || (phase === 'place' && oddStones),
    };
  }
}

/** Where the turn that is under way at `node` began, or the `Setup` since then. */
function turnStart(node: GameNode): GameNode {
  while (node.kind === 'action' && node.parent?.turn === node.turn) node = node.parent;
  return node;
}

function toAction(kind: Token['kind'], squares: string[]): WrittenAction {
  return {
    kind: squares.length > 1 ? STEP : kind === 'square' ? PLACE : kind === 'pass' ? PASS : REMOVE,
    squares: squares.slice(0, 2),
    victims: squares.slice(2),
  };
}

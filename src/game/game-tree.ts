import { type WrittenAction, makeAction, parseAction } from '../notation/actions.js';
import { PHASES, PLAYERS, makePosition, parsePosition } from '../notation/positions.js';
import { makeRules } from '../notation/rule-sets.js';
import { type SigaError, phrased } from '../notation/siga-error.js';
import { makeSquare } from '../notation/squares.js';
import { type Action, PASS_ACTION, STEP, kindOf, targetOf } from '../rules/actions.js';
import { Board } from '../rules/board.js';
import { type Arrangement, BLACK, EMPTY, PLACING, REMOVING, type Side, WHITE, opponentOf } from '../rules/position.js';
import { REPETITION_LIMIT, type RuleSet, quietStepLimit } from '../rules/rule-set.js';
import { type Size, neighboursOf } from '../rules/squares.js';
import { type GameNode, repeatablePositions } from './game-node.js';
import { toPlayable } from './playable.js';
import { judge } from './referee.js';
import { refusal } from './refusals.js';
import { type Outcome, type State, freezeState } from './state.js';

type NodeFacts = Pick<GameNode, 'kind' | 'turn'> & Partial<GameNode>;

/** Every line of one game. It grows only by legal actions, and knows how each line stands. */
export class GameTree {
  readonly size: Size;
  readonly rules: RuleSet;
  readonly root: GameNode;
  /** A record's tags, but for those that the tree itself answers: size, rules, start and result. */
  tags: [name: string, value: string][] = [];
  readonly #board: Board;
  #loaded?: GameNode;

  constructor(start: Arrangement, rules: RuleSet) {
    this.size = start.size;
    this.rules = rules;
    this.#board = new Board(start.size, rules, 1);
    this.#board.load(toPlayable(start, rules));
    this.root = this.#grow(undefined, { kind: 'start', turn: 1 });
  }

  /** The tree's own board, standing at `node` until the tree's next call. Unmake whatever you make. */
  boardAt(node: GameNode): Board {
    if (this.#loaded !== node) this.#board.load(parsePosition(node.position));
    this.#loaded = node;
    return this.#board;
  }

  stateAt(node: GameNode): State {
    const board = this.boardAt(node);
    const { position, turn, ply, outcome } = node;
    return freezeState({
      size: this.size,
      rules: makeRules(this.rules),
      position,
      phase: outcome ? 'over' : PHASES[board.phase],
      player: PLAYERS[board.side],
      turn,
      ply,
      legal: outcome
        ? []
        : board
            .legalActions()
            .map((action) => makeAction(action, this.size))
            .sort(),
      stones: { black: board.stoneCount(BLACK), white: board.stoneCount(WHITE) },
      outcome,
    });
  }

  /** The names of the stones that a legal action at `node` would capture. */
  victimsOf(node: GameNode, action: Action): string[] {
    if (kindOf(action) !== STEP) return [];
    const board = this.boardAt(node);
    const enemy = opponentOf(board.side);
    const enemies = neighboursOf(targetOf(action), this.size).filter((square) => board.cellAt(square) === enemy);
    board.make(action);
    const victims = enemies.filter((square) => board.cellAt(square) === EMPTY);
    board.unmake();
    return victims.map((square) => makeSquare(square, this.size)).sort();
  }

  /** Makes a loose node the last child of its parent. */
  add(node: GameNode): GameNode {
    node.parent?.children.push(node);
    return node;
  }

  /** Adds an action as the last child of `parent`, or throws and adds nothing. */
  addAction(parent: GameNode, written: WrittenAction): GameNode {
    return this.add(this.actionAfter(parent, written));
  }

  /** The node that an action leads to. It is loose: its parent knows nothing of it until it is added. */
  actionAfter(parent: GameNode, written: WrittenAction): GameNode {
    assertInPlay(parent);
    const board = this.boardAt(parent);
    const action = judge(board, written);
    const text = makeAction(action, this.size);
    const victims = this.victimsOf(parent, action);
    assertVictims({ action: text, victims }, written.victims);

    const owner = turnOwner(board);
    const wasPlacing = board.phase === PLACING;
    board.make(action);
    // Where White steps first, White places last: that is two turns in a row.
    const newTurn = turnOwner(board) !== owner || (wasPlacing && board.phase !== PLACING);
    const isQuietStep = kindOf(action) === STEP && !victims.length;
    return this.#grow(parent, {
      kind: 'action',
      action: text,
      victims,
      turn: parent.turn + Number(newTurn),
      quietSteps: isQuietStep ? parent.quietSteps + 1 : action === PASS_ACTION ? parent.quietSteps : 0,
      irreversible: !isQuietStep && action !== PASS_ACTION,
    });
  }

  /** Where an action leads from `parent`: to the child that has it, or else to a loose node. */
  successor(parent: GameNode, action: string): GameNode {
    const node = this.actionAfter(parent, parseAction(action));
    return parent.children.find((child) => child.action === node.action) ?? node;
  }

  /** The loose node of a jump to another position. */
  setupAfter(parent: GameNode, arrangement: Arrangement): GameNode {
    if (parent.kind === 'ending') assertInPlay(parent);
    if (arrangement.size !== this.size) throw otherSize(this.size);
    const position = toPlayable(arrangement, this.rules);
    const board = this.boardAt(parent);
    const owner = turnOwner(board);
    board.load(position);
    return this.#grow(parent, { kind: 'setup', turn: parent.turn + Number(turnOwner(board) !== owner) });
  }

  /** The loose node of an ending that play did not bring about, such as a resignation. */
  endingAfter(parent: GameNode, outcome: Outcome): GameNode {
    assertInPlay(parent);
    this.boardAt(parent);
    return this.#grow(parent, { kind: 'ending', turn: parent.turn, ply: parent.ply, outcome });
  }

  /** Makes a node of the position on the board. */
  #grow(parent: GameNode | undefined, facts: NodeFacts): GameNode {
    const position = this.#board.position();
    this.#board.load(position);
    const node = {
      parent,
      children: [],
      action: '',
      victims: [],
      position: makePosition(position),
      ply: parent ? parent.ply + 1 : 0,
      quietSteps: 0,
      irreversible: true,
      outcome: null as Outcome | null,
      ...facts,
    };
    node.outcome ??= this.#outcomeOf(node);
    return (this.#loaded = node);
  }

  #outcomeOf(node: GameNode): Outcome | null {
    const board = this.#board;
    if (board.phase === PLACING) return null;
    if (!board.stoneCount(board.side)) return { winner: PLAYERS[opponentOf(board.side)], reason: 'captured-all' };
    const repeated =
      repeatablePositions(node).filter((position) => position === node.position).length >= REPETITION_LIMIT;
    if (!repeated && node.quietSteps < quietStepLimit(this.size)) return null;
    const lead = this.rules.stall === 'majority' ? board.stoneCount(BLACK) - board.stoneCount(WHITE) : 0;
    return { winner: lead ? PLAYERS[lead > 0 ? BLACK : WHITE] : null, reason: repeated ? 'repetition' : 'stall' };
  }
}

export function assertInPlay(node: GameNode): void {
  if (node.outcome) throw refusal('game-over', 'game-over');
}

export function assertVictims({ action, victims }: Pick<GameNode, 'action' | 'victims'>, written: string[]): void {
  const wrong = written.find((victim) => !victims.includes(victim));
  if (wrong)
    throw phrased(
      'illegal-action',
      'wrong-victim',
      `{action} takes ${victims.join(' and ') || 'nothing'}, not {square}`,
      { action, square: wrong },
    );
}

export function otherSize(size: Size): SigaError {
  return phrased('bad-position', 'other-size', 'This position is not {size}×{size} like the game', { size });
}

/** A removal opens the turn of the player whom it frees. */
function turnOwner({ side, phase }: Board): Side {
  return phase === REMOVING ? opponentOf(side) : side;
}

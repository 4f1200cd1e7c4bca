import { Evaluation } from '../../../src/ai/evaluation.js';
import type { Shapes } from '../../../src/ai/shapes.js';
import { emptyArrangement } from '../../../src/notation/positions.js';
import type { Action } from '../../../src/rules/actions.js';
import { Board, MAX_ACTIONS } from '../../../src/rules/board.js';
import { BLACK, WHITE } from '../../../src/rules/position.js';
import { PRESETS } from '../../../src/rules/rule-set.js';
import type { Random } from '../../arena/random.js';
import { fill } from './placing.js';

const MOST_PLIES = 160;
const ACTIONS_PLAYED = 36;
/** A game with a greater lead in stones has nothing more to teach. */
const GREATEST_LEAD = 5;
const NOISE = 80;
const WON = 3000;
const SIDE_LINES = 2;

/**
 * Finds positions like those at which a search ends: the quiet ends of short random lines, off the games of a hasty
 * player. It does without the engine's search, so that a change there does not change the weights.
 */
export class QuietPositions {
  readonly board = new Board(5, PRESETS.siga, MOST_PLIES);
  readonly evaluation: Evaluation;
  readonly #random: Random;
  readonly #actions = new Uint16Array(MAX_ACTIONS * MOST_PLIES);

  constructor(shapes: Shapes, random: Random) {
    this.board.load(emptyArrangement(5));
    this.evaluation = new Evaluation(this.board, shapes);
    this.#random = random;
  }

  /** Plays a game, and calls `visit` whenever the board holds such a position. */
  game(visit: () => void): void {
    const { board } = this;
    Array.from(fill(board, this.#random));
    for (let played = 0; played < ACTIONS_PLAYED && this.#isOpen(); played++) {
      for (let line = 0; line < SIDE_LINES; line++) this.#stray(1 + Math.floor(4 * this.#random()), visit);
      const actions = board.legalActions();
      const scores = actions.map((action) => this.#try(action, 1, -WON, WON, 0) + NOISE * this.#random());
      board.make(actions[scores.indexOf(Math.max(...scores))]);
    }
  }

  #isOpen(): boolean {
    const [black, white] = [this.board.stoneCount(BLACK), this.board.stoneCount(WHITE)];
    return Math.min(black, white) > 1 && Math.abs(black - white) <= GREATEST_LEAD;
  }

  #stray(actions: number, visit: () => void): void {
    const { board } = this;
    if (!board.hasStones()) return;
    if (actions <= 0 && !board.canTakeStone()) return visit();
    board.make(this.#actions[Math.floor(this.#random() * board.generate(this.#actions, 0))]);
    this.#stray(actions - 1, visit);
    board.unmake();
  }

  /** What `action` is worth to the side that acts, with `depth` more actions and the captures that follow. */
  #try(action: Action, depth: number, alpha: number, beta: number, start: number): number {
    const { board } = this;
    const { side } = board;
    board.make(action);
    const score =
      board.side === side ? this.#search(depth, alpha, beta, start) : -this.#search(depth, -beta, -alpha, start);
    board.unmake();
    return score;
  }

  #search(depth: number, alpha: number, beta: number, start: number): number {
    const { board } = this;
    if (!board.hasStones()) return -WON;
    if (depth <= 0 && !board.canTakeStone()) return this.evaluation.score();
    const end = board.generate(this.#actions, start);
    for (let at = start; at < (depth < -2 ? start + 1 : end) && alpha < beta; at++)
      alpha = Math.max(alpha, this.#try(this.#actions[at], depth - 1, alpha, beta, end));
    return alpha;
  }
}

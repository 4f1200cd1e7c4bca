import { GameTree } from '../game/game-tree.js';
import type { State } from '../game/state.js';
import { makeMarks, parseMarks } from '../notation/marks.js';
import { makeCells, parsePosition } from '../notation/positions.js';
import { parseRules } from '../notation/rule-sets.js';
import { type Failure, toFailure } from '../worker/failure.js';
import type { Markup } from './markup.js';
import type { Stage } from './stage.js';
import { type View, blankView, frozen } from './view/view.js';

/** A diagram of a position. It needs the rules for its `state`, but no worker. */
export class Still implements Stage {
  readonly isStarting = false;
  state: State | null = null;
  view: View | null = null;
  fault?: Failure;
  subject: Stage['subject'];
  readonly #markup: Markup;
  readonly #host: { marks: unknown };

  constructor(markup: Markup, host: { marks: unknown }) {
    this.#markup = markup;
    this.#host = host;
    try {
      const tree = new GameTree(parsePosition(markup.position), parseRules(markup.rules));
      this.state = tree.stateAt(tree.root);
    } catch {
      // A diagram may show what no game could reach. Text that cannot be read is for `update` to report.
    }
  }

  update(): void {
    try {
      const arrangement = parsePosition(this.#markup.position);
      const { size } = arrangement;
      const safeCentre = parseRules(this.#markup.rules).centre === 'safe';
      this.subject = { size, cells: makeCells(arrangement), safeCentre, marks: [] };
      const marks = (this.subject.marks = parseMarks(String(this.#host.marks ?? ''), size));
      if (this.view?.marks !== makeMarks(marks)) this.view = frozen({ ...blankView(), marks: makeMarks(marks) });
      this.fault = undefined;
    } catch (error) {
      this.fault = toFailure(error);
    }
  }
}

import type { State } from '../game/state.js';
import { stillState } from '../game/still-state.js';
import { makeMarks, parseMarks } from '../notation/marks.js';
import { makeCells, parsePosition } from '../notation/positions.js';
import { parseRules } from '../notation/rule-sets.js';
import { type Failure, toFailure } from '../worker/failure.js';
import type { Markup } from './markup.js';
import type { Stage } from './stage.js';
import { type View, blankView, frozen } from './view/view.js';

/** A diagram of a position. It needs neither the engine nor a worker. */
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
  }

  update(): void {
    try {
      const arrangement = parsePosition(this.#markup.position);
      const { size } = arrangement;
      const rules = parseRules(this.#markup.rules);
      this.state ??= frozen(stillState(arrangement, rules));
      this.subject = { size, cells: makeCells(arrangement), safeCentre: rules.centre === 'safe', marks: [] };
      const marks = (this.subject.marks = parseMarks(String(this.#host.marks ?? ''), size));
      if (this.view?.marks !== makeMarks(marks)) this.view = frozen({ ...blankView(), marks: makeMarks(marks) });
      this.fault = undefined;
    } catch (error) {
      this.fault = toFailure(error);
    }
  }
}

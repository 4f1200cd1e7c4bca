import { html } from 'lit';
import { type Mark, makeMarks } from '../../notation/marks.js';
import { PHASES, PLAYERS, emptyArrangement, makePosition, parsePosition } from '../../notation/positions.js';
import { makeRules } from '../../notation/rule-sets.js';
import { parseSquare } from '../../notation/squares.js';
import { type BoardPhase, CHAINING, type Cell, EMPTY, MOVING, type Side } from '../../rules/position.js';
import { NO_SQUARE, type Square } from '../../rules/squares.js';
import type { Failure } from '../../worker/failure.js';
import type { Snapshot } from '../../worker/snapshot.js';
import { download } from '../download.js';
import { emit } from '../events.js';
import type { Change } from '../store.js';
import { choiceField } from '../views/buttons.js';
import { Mode, type ModeNeeds, type Panels } from './mode.js';

export interface EditNeeds {
  toSvg: () => string;
  explain: (failure: Failure) => string;
}

const TOOLS = ['black', 'white', 'erase', 'ring', 'arrow', 'label'] as const;
const LABELS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The position as the author has it, which the engine may read otherwise: a blocked player's move is a removal. */
interface Draft {
  cells: Cell[];
  side: Side;
  phase: BoardPhase;
  /** The stone that goes on in a chain, under rules that tie a chain to one: the last that was put down. */
  chainStone: Square;
  marks: Mark[];
  /** All of it as text, once it has been edited. */
  position?: string;
}

/** Setting up stones, the player, the phase and marks. */
export class EditMode extends Mode {
  readonly #needs: EditNeeds;
  #tool: (typeof TOOLS)[number] = 'black';
  #draft?: Draft;
  #isCommitting = false;
  #attributeMarks: Mark[] = [];

  constructor(common: ModeNeeds, needs: EditNeeds) {
    super(common);
    this.#needs = needs;
  }

  override fault(): undefined {
    return undefined;
  }

  override follow(change: Change): void {
    super.follow(change);
    if (!this.#isCommitting) this.#draft = undefined;
  }

  override choices(): [] {
    return [];
  }

  override marks(ofAttribute: Mark[]): Mark[] {
    if (this.#draft && makeMarks(ofAttribute) !== makeMarks(this.#attributeMarks)) this.#draft.marks = ofAttribute;
    this.#attributeMarks = ofAttribute;
    return this.#draft?.marks ?? super.marks(ofAttribute);
  }

  override status(): string {
    const problem = this.store.snapshot?.problem;
    if (this.hand.selected) return this.say('arrow-to');
    return problem ? `${this.say('unplayable')} ${this.#needs.explain(problem)}` : this.say('playable');
  }

  override async tap(square: string): Promise<void> {
    const tool = this.#tool;
    const from = this.hand.selected;
    if (tool === 'arrow' && (!from || from === square)) return this.hand.select(from ? '' : square);
    await this.#edit((draft, { size }) => {
      const { cells, marks } = draft;
      const index = parseSquare(square, size);
      const toggle = (matches: (mark: Mark) => unknown, mark: Mark): void => {
        draft.marks = marks.some(matches) ? marks.filter((other) => !matches(other)) : [...marks, mark];
      };
      if (tool === 'arrow') toggle((mark) => mark.square === from && mark.to === square, { square: from, to: square });
      else if (tool === 'ring') toggle((mark) => mark.square === square && !mark.to && !mark.label, { square });
      else if (tool === 'label') {
        const label = [...LABELS].find((letter) => !marks.some((mark) => mark.label === letter)) ?? '?';
        toggle((mark) => mark.square === square && mark.label, { square, label });
      } else if (tool === 'erase') {
        cells[index] = EMPTY;
        draft.marks = marks.filter((mark) => mark.square !== square && mark.to !== square);
      } else {
        const stone = PLAYERS.indexOf(tool) as Side;
        cells[index] = cells[index] === stone ? EMPTY : stone;
        if (cells[index] === draft.side) draft.chainStone = index;
      }
    });
  }

  panels(): Panels {
    const { store, say } = this;
    const draft = store.snapshot && this.#draftOf(store.snapshot);
    const change = (edit: (draft: Draft) => unknown): void =>
      this.notices.report(store.jobs.add(() => this.#edit(edit)));
    const pick = (tool: (typeof TOOLS)[number]): void => {
      this.#tool = tool;
      this.hand.select('');
    };
    const sides = PLAYERS.map((player, value) => ({ value: value as Side, text: say(player) }));
    const phases = PHASES.map((phase, value) => ({ value: value as BoardPhase, text: say(`phase-${phase}`) }));
    return {
      panel: html`<div class="row">
        ${choiceField(say('next-player'), sides, draft?.side, (side) => change((next) => (next.side = side)))}
        ${choiceField(say('phase'), phases, draft?.phase, (phase) => change((next) => (next.phase = phase)))}
      </div><code part="position" translate="no">${draft?.position ?? store.snapshot?.position}</code>`,
      buttons: TOOLS.map((name) => ({ name, press: () => pick(name), isOn: name === this.#tool })),
      menu: [
        {
          name: 'clear',
          press: () => change((next) => Object.assign(next, { cells: next.cells.fill(EMPTY), marks: [] })),
        },
        { name: 'download', press: () => download('siga.svg', this.#needs.toSvg()) },
      ],
    };
  }

  #draftOf({ position }: Snapshot): Draft {
    if (this.#draft) return this.#draft;
    const { cells, side, phase, chainStone } = parsePosition(position);
    // On an empty board an author is about to set up stones freely, not to place them in turn.
    const isEmpty = cells.every((cell) => cell === EMPTY);
    const marks = super.marks(this.#attributeMarks);
    return { cells: [...cells], side, phase: isEmpty ? MOVING : phase, chainStone: Math.max(0, chainStone), marks };
  }

  /** Within a job. */
  async #edit(edit: (draft: Draft, snapshot: Snapshot) => unknown): Promise<void> {
    const { store } = this;
    const { snapshot } = store;
    if (!snapshot) return;
    const { size, rules } = snapshot;
    const draft = (this.#draft = this.#draftOf(snapshot));
    edit(draft, snapshot);
    const chainStone = draft.phase === CHAINING && rules.chain.startsWith('same') ? draft.chainStone : NO_SQUARE;
    const isEmpty = draft.cells.every((cell) => cell === EMPTY);
    const position = (draft.position = makePosition(isEmpty ? emptyArrangement(size) : { ...draft, size, chainStone }));
    const marks = makeMarks(draft.marks);
    this.#isCommitting = true;
    await store
      .apply(store.open({ position, rules: makeRules(rules), marks, mayBeUnplayable: true }))
      .finally(() => (this.#isCommitting = false));
    emit(this.host, 'siga-edit', { position, marks, problem: store.snapshot?.problem?.message ?? null });
  }
}

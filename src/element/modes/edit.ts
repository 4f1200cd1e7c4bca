import { html } from 'lit';
import { type Mark, makeMarks } from '../../notation/marks.js';
import { PHASES, PLAYERS, emptyArrangement, makePosition, parsePosition } from '../../notation/positions.js';
import { makeRules } from '../../notation/rule-sets.js';
import { parseSquare } from '../../notation/squares.js';
import { type BoardPhase, CHAINING, type Cell, EMPTY, MOVING, PLACING, type Side } from '../../rules/position.js';
import { NO_SQUARE, type Square } from '../../rules/squares.js';
import type { ActionFacts } from '../../worker/action-facts.js';
import type { Failure } from '../../worker/failure.js';
import type { GameSnapshot, Snapshot } from '../../worker/snapshot.js';
import { download } from '../download.js';
import { type ActionSource, emit } from '../events.js';
import type { Change } from '../store.js';
import { choiceField } from '../views/buttons.js';
import type { Mode, ModeNeeds, Panels } from './mode.js';
import { StudyMode } from './study.js';

export interface EditNeeds {
  /** The `position` attribute, while that is what the board shows. */
  writtenPosition: () => string | false;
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
  /** All of it as text. */
  position: string;
}

/** Setting up stones, the player, the phase and marks, and trying the position against the computer. */
export class EditMode extends StudyMode {
  readonly #needs: EditNeeds;
  #tool: (typeof TOOLS)[number] = 'black';
  #draft?: Draft;
  #isCommitting = false;
  #attributeMarks: Mark[] = [];

  constructor(common: ModeNeeds, needs: EditNeeds) {
    super(common);
    this.#needs = needs;
  }

  override get tone(): Mode['tone'] {
    return this.rival && super.tone;
  }

  override fault(): undefined {
    return undefined;
  }

  override follow(change: Change): void {
    super.follow(change);
    if (!this.#isCommitting && !this.rival) this.#draft = undefined;
  }

  override choices(): ActionFacts[] {
    return this.rival ? super.choices() : [];
  }

  protected override submit(action: string, source: ActionSource): Promise<void> {
    return this.tryAction(action, source);
  }

  override marks(ofAttribute: Mark[]): Mark[] {
    if (this.#draft && makeMarks(ofAttribute) !== makeMarks(this.#attributeMarks)) this.#draft.marks = ofAttribute;
    this.#attributeMarks = ofAttribute;
    return this.rival ? [] : (this.#draft?.marks ?? super.marks(ofAttribute));
  }

  override status(game?: GameSnapshot): string {
    if (this.rival) return super.status(game);
    const problem = this.store.snapshot?.problem;
    if (this.hand.selected) return this.say('arrow-to');
    return problem ? `${this.say('unplayable')} ${this.#needs.explain(problem)}` : this.say('playable');
  }

  override async tap(square: string, draggedFrom?: string): Promise<unknown> {
    if (this.rival) return super.tap(square, draggedFrom);
    const tool = this.#tool;
    const from = this.hand.selected;
    if (tool === 'arrow' && (!from || from === square)) return this.hand.select(from ? '' : square);
    return this.#edit((draft, { size }) => {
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

  panels(game?: GameSnapshot): Panels {
    const { store, say } = this;
    const draft = store.snapshot && this.#draftOf(store.snapshot);
    const change = (alter: (draft: Draft) => unknown): void =>
      this.notices.report(store.jobs.add(() => this.#edit(alter)));
    const edit = (): void => this.navigate(() => this.#show());
    const play = (): void =>
      this.navigate(() => {
        this.#draft = this.#draftOf(store.snapshot as Snapshot);
        return this.playOn();
      });
    const pick = (tool: (typeof TOOLS)[number]): void => {
      this.#tool = tool;
      this.hand.select('');
      if (this.rival) edit();
    };
    const sides = PLAYERS.map((player, value) => ({ value: value as Side, text: say(player) }));
    const phases = PHASES.map((phase, value) => ({ value: value as BoardPhase, text: say(`phase-${phase}`) }));
    // An empty board is always the start of a game.
    const isEmpty = !!draft && hasNoStones(draft);
    return {
      prompt: this.rival
        ? [this.passButton() ?? { name: 'back', press: edit }]
        : [game && !game.state.outcome && { name: 'play-here', press: play }],
      panel: html`<div class="row">
        ${choiceField(say('next-player'), sides, draft?.side, (side) => change((next) => (next.side = side)))}
        ${choiceField(say('phase'), isEmpty ? [phases[PLACING]] : phases, isEmpty ? PLACING : draft?.phase, (phase) => change((next) => (next.phase = phase)))}
      </div><code part="position" translate="no">${draft?.position}</code>`,
      buttons: TOOLS.map((name) => ({ name, press: () => pick(name), isOn: name === this.#tool && !this.rival })),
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
    // The attribute has the side and the phase as the author set them, and the snapshot as the engine reads them.
    const arrangement = parsePosition(this.#needs.writtenPosition() || position);
    const { cells, side, phase, chainStone } = arrangement;
    return {
      cells: [...cells],
      side,
      // On an empty board an author is about to set up stones freely, not to place them in turn.
      phase: hasNoStones(arrangement) ? MOVING : phase,
      chainStone: Math.max(0, chainStone),
      marks: super.marks(this.#attributeMarks),
      position: makePosition(arrangement),
    };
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
    draft.position = makePosition(hasNoStones(draft) ? emptyArrangement(size) : { ...draft, size, chainStone });
    emit(this.host, 'siga-edit', { ...(await this.#show()), problem: store.snapshot?.problem?.message ?? null });
  }

  /** Within a job: puts the draft on the board, in the place of any game that was tried from it. */
  async #show(): Promise<{ position: string; marks: string }> {
    const { store } = this;
    const snapshot = store.snapshot as Snapshot;
    const { position, marks } = this.#draftOf(snapshot);
    const shown = { position, marks: makeMarks(marks) };
    this.#isCommitting = true;
    await store
      .apply(store.open({ ...shown, rules: makeRules(snapshot.rules), mayBeUnplayable: true }))
      .finally(() => (this.#isCommitting = false));
    return shown;
  }
}

function hasNoStones({ cells }: { cells: readonly Cell[] }): boolean {
  return cells.every((cell) => cell === EMPTY);
}

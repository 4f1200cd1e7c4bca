import { html } from 'lit';
import { drawPicture } from '../../picture/draw.js';
import type { Mark } from '../../notation/marks.js';
import { makeMarks, makeRules, parseSquare } from '../../worker/core.js';
import type { View } from '../../worker/protocol.js';
import { emit } from '../events.js';
import { button, choiceField } from '../views/buttons.js';
import { download } from '../views/panels.js';
import { pictureOf } from '../views/picture.js';
import { Mode, type Panels } from './mode.js';

const TOOLS = ['black', 'white', 'erase', 'ring', 'arrow', 'label'] as const;
const PHASES = ['place', 'move', 'chain', 'remove'] as const;
const LABELS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The position as the author has it, which the engine may read otherwise: a blocked player's move is a removal. */
interface Draft {
  cells: string[];
  player: string;
  phase: string;
  /** The stone that goes on in a chain, under rules that tie a chain to one: the last that was put down. */
  chainStone: string;
  marks: Mark[];
  /** All of it as text, once it has been edited. */
  position?: string;
}

/** Setting up stones, the player, the phase and marks. */
export class EditMode extends Mode {
  #tool: (typeof TOOLS)[number] = 'black';
  #draft?: Draft;
  #committing = false;
  #marksAttribute?: string;

  override fault(): undefined {
    return undefined;
  }

  override onUpdate(): void {
    if (!this.#committing) this.#draft = undefined;
  }

  override choices(): [] {
    return [];
  }

  override marks(): Mark[] {
    const { host, marks } = this.context;
    if (this.#draft && host.marks !== this.#marksAttribute) this.#draft.marks = marks;
    this.#marksAttribute = host.marks;
    return this.#draft?.marks ?? super.marks();
  }

  override status(): string {
    const {
      session: { view },
      words,
      input,
    } = this.context;
    if (input.selected) return words.say('arrow-to');
    return view?.problem ? `${words.say('unplayable')} ${words.explain(view.problem)}` : words.say('playable');
  }

  override async tap(square: string): Promise<void> {
    const { input } = this.context;
    const tool = this.#tool;
    const from = input.selected;
    if (tool === 'arrow' && (!from || from === square)) return input.select(from ? '' : square);
    const index = parseSquare(square, this.context.size);
    await this.#edit((draft) => {
      const { cells, marks } = draft;
      const toggle = (matches: (mark: Mark) => unknown, mark: Mark): void => {
        draft.marks = marks.some(matches) ? marks.filter((other) => !matches(other)) : [...marks, mark];
      };
      if (tool === 'arrow') toggle((mark) => mark.square === from && mark.to === square, { square: from, to: square });
      else if (tool === 'ring') toggle((mark) => mark.square === square && !mark.to && !mark.label, { square });
      else if (tool === 'label') {
        const label = [...LABELS].find((letter) => !marks.some((mark) => mark.label === letter)) ?? '?';
        toggle((mark) => mark.square === square && mark.label, { square, label });
      } else if (tool === 'erase') {
        cells[index] = '.';
        draft.marks = marks.filter((mark) => mark.square !== square && mark.to !== square);
      } else {
        cells[index] = cells[index] === tool[0] ? '.' : tool[0];
        if (cells[index] === draft.player) draft.chainStone = square;
      }
    });
  }

  panels(): Panels {
    const { context } = this;
    const { words, session, input } = context;
    const draft = session.view && this.#draftOf(session.view);
    const change = (edit: (draft: Draft) => unknown): void => session.report(session.enqueue(() => this.#edit(edit)));
    const pick = (tool: (typeof TOOLS)[number]): void => {
      this.#tool = tool;
      input.select('');
    };
    return {
      basics: TOOLS.map((tool) => button(words.say(tool), () => pick(tool), { pressed: tool === this.#tool })),
      sheet: html`
        <div class="row">
          ${choiceField(
            words.say('next-player'),
            [
              ['b', words.say('black')],
              ['w', words.say('white')],
            ],
            draft?.player,
            (player) => change((next) => (next.player = player)),
          )}
          ${choiceField(
            words.say('phase'),
            PHASES.map((phase) => [phase, words.say(`phase-${phase}`)]),
            draft?.phase,
            (phase) => change((next) => (next.phase = phase)),
          )}
        </div>
      `,
      extras: html`
        <div class="row">
          ${button(words.say('clear'), () => change((next) => Object.assign(next, { cells: next.cells.fill('.'), marks: [] })))}
          ${button(words.say('download'), () => download('siga.svg', drawPicture(pictureOf(context))), { enabled: !!draft })}
          <code part="position">${draft?.position ?? session.view?.position}</code>
        </div>
      `,
    };
  }

  #draftOf({ cells, position }: View): Draft {
    const [, player, phase, chainStone = 'a1'] = position.split(/[ :]/);
    // On an empty board an author is about to set up stones freely, not to place them in turn.
    return (
      this.#draft ?? {
        cells: [...cells],
        player,
        phase: /[bw]/.test(cells) ? phase : 'move',
        chainStone,
        marks: super.marks(),
      }
    );
  }

  /** Within a job. */
  async #edit(edit: (draft: Draft) => unknown): Promise<void> {
    const { session, host } = this.context;
    if (!session.view) return;
    const { size, rules } = session.view;
    const draft = (this.#draft = this.#draftOf(session.view));
    edit(draft);
    const ranks = draft.cells
      .join('')
      .match(new RegExp(`.{${size}}`, 'g'))
      ?.reverse()
      .join('/')
      .replace(/\.+/g, (run) => `${run.length}`);
    const stone = draft.phase === 'chain' && rules.chain.startsWith('same') ? `:${draft.chainStone}` : '';
    const marks = makeMarks(draft.marks);
    const isEmpty = draft.cells.every((cell) => cell === '.');
    const position = (draft.position = `${ranks} ${isEmpty ? 'b place' : `${draft.player} ${draft.phase}${stone}`}`);
    this.#committing = true;
    await session
      .apply(['open', { position, rules: makeRules(rules), marks, maySketch: true }])
      .finally(() => (this.#committing = false));
    emit(host, 'siga-edit', { position, marks, problem: session.view.problem?.message ?? null });
  }
}

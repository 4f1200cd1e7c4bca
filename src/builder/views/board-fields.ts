// The fields that stand around a chapter's board.
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { LEVELS } from '../../notation/settings.js';
import { SIZES } from '../../rules/squares.js';
import { toOptions } from '../unit/json.js';
import { startingFrom } from '../unit/moves.js';
import { obstacleOf } from '../unit/obstacles.js';
import { resized, sizeOf } from '../unit/start.js';
import { type BoardOptions, COMPUTER_SIDES, GOALS, KINDS, type Kind, cleanLine } from '../unit/unit.js';
import type { ChapterDesk } from './desk.js';
import { button, choiceField, field, holding, valueOf } from './fields.js';

const RULE_SETS = {
  siga: 'rules-siga',
  seega: 'rules-seega',
  'siga capture=optional chain=none blocked=pass': 'rules-ludii',
  'siga capture=optional': 'rules-lane',
} as const;

export function kindFields(desk: ChapterDesk): TemplateResult {
  const { chapter, say, change } = desk;
  const choice = (kind: Kind): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name="kind"
        value=${kind}
        autocomplete="off"
        .checked=${live(kind === chapter.kind)}
        @change=${() => change({ kind })}
      />
      <span>${say(`kind-${kind}`)}</span>
    </label>`;
  return html`
    <fieldset class="kinds" aria-describedby="about-kind">
      <legend>${say('kind')}</legend>
      ${KINDS.map(choice)}
    </fieldset>
    <p class="hint" id="about-kind">${say(`about-${chapter.kind}`)}</p>
    ${chapter.kind === 'game' ? opponentFields(desk) : ''}
  `;
}

function opponentFields({ chapter, say, change }: ChapterDesk): TemplateResult {
  return html`<div class="fields">
    ${choiceField(
      { id: 'computer', label: say('computer') },
      { values: COMPUTER_SIDES, chosen: chapter.computer, nameOf: (side) => say(`computer-${side}`) },
      (computer) => change({ computer }),
    )}
    ${choiceField(
      { id: 'level', label: say('level'), enabled: chapter.computer !== 'none' },
      { values: LEVELS, chosen: chapter.level, nameOf: String },
      (level) => change({ level }),
    )}
    ${choiceField(
      { id: 'goal', label: say('goal') },
      { values: GOALS, chosen: chapter.goal, nameOf: (goal) => say(`goal-${goal}`) },
      (goal) => change({ goal }),
    )}
  </div>`;
}

export function boardFields(desk: ChapterDesk): TemplateResult {
  const { chapter, say, change } = desk;
  const { caption } = chapter;
  const goalProblem = obstacleOf(chapter) === 'goal-met' ? say('obstacle-goal-met') : '';
  const onCaption = (event: Event): void => change({ caption: cleanLine(valueOf(event)) }, { typedInto: 'caption' });
  return html`
    <p class="alarm" id="goal-problem" role="status">${goalProblem}</p>
    ${startFields(desk)}
    ${field(
      say('caption'),
      html`<input
        type="text"
        id="caption"
        dir=${caption ? 'auto' : nothing}
        autocomplete="off"
        ${holding(caption, cleanLine)}
        @input=${onCaption}
      />`,
    )}
    ${optionFields(desk)}
  `;
}

function startFields({ chapter, say, change }: ChapterDesk): TemplateResult {
  const rulesName = (set: string): string => (set in RULE_SETS ? say(RULE_SETS[set as keyof typeof RULE_SETS]) : set);
  return html`<div class="fields">
    ${choiceField(
      { id: 'size', label: say('size') },
      { values: SIZES, chosen: sizeOf(chapter), nameOf: (size) => `${size}×${size}` },
      (size) =>
        change(startingFrom(chapter, resized(chapter, size)), { news: size < sizeOf(chapter) ? say('shrunk') : '' }),
    )}
    ${choiceField(
      { id: 'rules', label: say('rules') },
      { values: [...new Set([...Object.keys(RULE_SETS), chapter.rules])], chosen: chapter.rules, nameOf: rulesName },
      (rules) => change(startingFrom(chapter, { rules })),
    )}
  </div>`;
}

/** Only the orientation has a field. The other options come from hand-written HTML, and can be seen and removed. */
function optionFields({ chapter: { options }, say, change }: ChapterDesk): TemplateResult {
  const set = (changes: BoardOptions): void => change({ options: toOptions({ ...options, ...changes }) });
  const { orientation, ...others } = options;
  const isFlipped = orientation?.trim().toLowerCase() === 'flipped';
  const entry = ([name, value]: string[]): TemplateResult =>
    html`<div class="bar option">
      <code><bdi>${name}="${value}"</bdi></code>
      ${button(say('remove', { name }), () => set({ [name]: '' }), { icon: 'close' })}
    </div>`;
  return html`<label class="tick">
      <input
        type="checkbox"
        id="flipped"
        autocomplete="off"
        .checked=${live(isFlipped)}
        @change=${() => set({ orientation: isFlipped ? '' : 'flipped' })}
      />
      ${say('flipped')}
    </label>
    ${Object.entries(others).map(entry)}`;
}

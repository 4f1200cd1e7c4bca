import { type TemplateResult, html, nothing } from 'lit';
import { Directive, type ElementPart, directive } from 'lit/directive.js';
import { live } from 'lit/directives/live.js';

const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  up: 'M12 20V5m-6 6 6-6 6 6',
  down: 'M12 4v15m-6-6 6 6 6-6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5',
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6 6 18',
  bold: 'M7 12h6a4 4 0 0 1 0 8H7V4h5a4 4 0 0 1 0 8',
  italic: 'M10 4h8M6 20h8M14 4l-4 16',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  text: 'M5 6h14M5 10h14M5 14h14M5 18h8',
  file: 'M6 3h8l5 5v13H6zM14 3v5h5M12.5 11v6m-3-3 3 3 3-3',
  school: 'm2 9 10-5 10 5-10 5zM6 11v6c4 3 8 3 12 0v-6',
  printer: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  code: 'm8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14',
  picture: 'M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8h.5',
};

export type Icon = keyof typeof ICONS;

/** Two presses within this many milliseconds are a double click or a double tap. */
const DOUBLE_PRESS_MS = 400;
let lastDeletion = -Infinity;

export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

interface ButtonOptions {
  enabled?: boolean;
  pressed?: boolean;
  primary?: boolean;
  /** Shown in the place of the words. */
  icon?: Icon;
}

/** A button that is off stays focusable, so that the keyboard keeps its place when a press turns it off. */
export function button(
  words: string,
  press: (event: MouseEvent) => unknown,
  options: ButtonOptions = {},
): TemplateResult {
  const { enabled = true, pressed, primary, icon: name } = options;
  return html`<button
    type="button"
    class=${name ? 'iconic' : primary ? 'primary' : nothing}
    aria-label=${name ? words : nothing}
    title=${name ? words : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${enabled ? nothing : 'true'}
    @click=${enabled ? press : nothing}
  >
    ${name ? icon(name) : words}
  </button>`;
}

/** For a button that deletes: after the first press, the next thing to delete is under the same finger. */
export function singly(remove: () => unknown): (event: MouseEvent) => void {
  return ({ detail, timeStamp }) => {
    const isSecond = detail > 1 || timeStamp - lastDeletion < DOUBLE_PRESS_MS;
    lastDeletion = timeStamp;
    if (!isSecond) remove();
  };
}

type TextInput = HTMLInputElement | HTMLTextAreaElement;

class Holding extends Directive {
  render(_value: string, _read: (typed: string) => string): void {}

  override update({ element }: ElementPart, [value, read]: Parameters<this['render']>): void {
    const field = element as TextInput;
    if (read(field.value) !== value) field.value = value;
  }
}

/** Puts `value` in a field, unless what is typed there already reads as that: the caret and a last space then stay. */
export const holding = directive(Holding);

export function valueOf({ target }: Event): string {
  return (target as TextInput).value;
}

export function field(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="labelled"><span>${label}</span>${control}</label>`;
}

export function choiceField<T extends string | number>(
  { id, label, enabled = true }: { id: string; label: string; enabled?: boolean },
  choices: { values: readonly T[]; chosen: T; nameOf: (value: T) => string; areLanguages?: boolean },
  choose: (value: T) => unknown,
): TemplateResult {
  const { values, chosen, nameOf, areLanguages } = choices;
  const onChange = ({ target }: Event): unknown => choose(values[(target as HTMLSelectElement).selectedIndex]);
  const option = (value: T): TemplateResult =>
    html`<option value=${value} lang=${areLanguages ? value : nothing} .selected=${live(value === chosen)}>
      ${nameOf(value)}
    </option>`;
  return field(
    label,
    html`<select id=${id} autocomplete="off" ?disabled=${!enabled} @change=${onChange}>
      ${values.map(option)}
    </select>`,
  );
}

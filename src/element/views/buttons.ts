import { type TemplateResult, html, nothing } from 'lit';
import type { ActionFacts } from '../../worker/protocol.js';
import type { Context } from '../context.js';

const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3',
  first: 'm18 6-6 6 6 6M7 6v12',
  back: 'm15 6-6 6 6 6',
  forward: 'm9 6 6 6-6 6',
  last: 'm6 6 6 6-6 6M17 6v12',
  autoplay: 'm8 5 11 7-11 7z',
  pause: 'M9 6v12m6-12v12',
};

interface ButtonOptions {
  enabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** For a button that shows no words. */
  label?: string;
}

/** A disabled button stays focusable, so that pressing "back" to the start does not lose the reader's place. */
export function button(content: unknown, press: () => void, options: ButtonOptions = {}): TemplateResult {
  const { pressed, expanded, label } = options;
  const disabled = 'enabled' in options && !options.enabled;
  return html`
    <button part="button" type="button" aria-disabled=${disabled || nothing} aria-pressed=${pressed ?? nothing} aria-expanded=${expanded ?? nothing}
      aria-label=${label ?? nothing} title=${label ?? nothing} @click=${() => disabled || press()}>${content}</button>
  `;
}

export function iconButton(
  icon: keyof typeof ICONS,
  label: string,
  press: () => void,
  enabled?: boolean,
): TemplateResult {
  return button(html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]}></path></svg>`, press, {
    label,
    enabled,
  });
}

/** Offered whenever the user may pass. */
export function passButton({ mode, words }: Context): unknown {
  const pass = (): ActionFacts | undefined => mode.choices().find(({ kind }) => kind === 'pass');
  // A second press may come before the first has ended the turn.
  const press = (): void =>
    mode.run(() => {
      const choice = pass();
      return choice && mode.act(choice);
    });
  return pass() ? button(words.say('end-turn'), press) : '';
}

export function hintButton({ mode, words, session, advice }: Context, gentle: boolean): TemplateResult {
  return button(words.say('hint'), () => session.report(advice.drawHint(gentle)), {
    enabled: mode.choices().length > 0,
  });
}

export function choiceField(
  label: string,
  options: [value: string | number, text: string | number][],
  value: unknown,
  change?: (value: string) => void,
): TemplateResult {
  return html`
    <label>${label}
      <select @change=${(event: Event) => change?.((event.target as HTMLSelectElement).value)}>
        ${options.map(([option, text]) => html`<option value=${option} .selected=${option === value}>${text}</option>`)}
      </select>
    </label>
  `;
}

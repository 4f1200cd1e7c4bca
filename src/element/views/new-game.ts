import { type TemplateResult, html } from 'lit';
import { LEVELS, type Settings } from '../../notation/settings.js';
import { SIZES, type Size } from '../../rules/squares.js';
import type { Say } from '../messages/translator.js';
import { type Option, choiceField, textButtons } from './buttons.js';

export interface NewGame extends Pick<Settings, 'ai' | 'level' | 'start'> {
  size: Size;
}

/** Fills in `choices`. It is not a `<form>`, since a sandboxed frame may forbid those. */
export function newGameForm(
  choices: NewGame,
  rules: string,
  say: Say,
  { change, start, cancel }: Record<'change' | 'start' | 'cancel', () => void>,
): TemplateResult {
  const field = <Name extends keyof NewGame>(name: Name, label: string, options: Option<NewGame[Name]>[]): unknown =>
    choiceField(label, options, choices[name], (value) => {
      choices[name] = value;
      change();
    });
  const sizes = SIZES.map((value) => ({ value, text: `${value}×${value}` }));
  // The user chooses their own side, and each value is what that leaves to the computer.
  const sides: Option<NewGame['ai']>[] = [
    { value: 'white', text: say('black') },
    { value: 'black', text: say('white') },
    { value: 'none', text: say('both-sides') },
    { value: 'both', text: say('no-side') },
  ];
  const levels = LEVELS.map((value) => ({ value, text: `${value} · ${say(`level-${value}`)}` }));
  const starts = (['empty', 'even'] as const).map((value) => ({ value, text: say(`start-${value}`) }));
  const isUphill = choices.size === 5 && rules === 'siga' && choices.ai === 'black' && choices.start === 'empty';
  const buttons = textButtons(
    [
      { name: 'cancel', press: cancel },
      { name: 'start', press: start, isPrimary: true },
    ],
    say,
  );
  return html`<div part="new-game"><p role="status" .textContent=${isUphill ? say('white-warning') : ''}></p>${[
    field('size', say('size'), sizes),
    field('ai', say('side'), sides),
    field('level', say('level'), levels),
    field('start', say('start'), starts),
    buttons,
  ]}</div>`;
}

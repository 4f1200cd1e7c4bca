import type { ReactElement } from 'react';
import { DEFAULTS, LEVELS } from '../../notation/settings.js';
import { Choice } from './choice.js';
import type { FormProps } from './attributes.js';
import { __, h } from './wordpress.js';

/** Whom a visitor plays, and for what. */
export function GameFields(form: FormProps): ReactElement {
  const choice = (name: string, label: string, labels: [string, string][]): ReactElement =>
    h(Choice, { ...form, name, label, labels });
  return h(
    'div',
    { className: 'siga-board-row' },
    choice('ai', __('The computer plays'), [
      ['', __('Neither side')],
      ['white', __('White')],
      ['black', __('Black')],
    ]),
    choice(
      'level',
      __('Level'),
      LEVELS.map((level) => [level === DEFAULTS.level ? '' : `${level}`, `${level}`]),
    ),
    choice('goal', __('Goal'), [
      ['', __('None')],
      ['win', __('Win')],
      ['draw', __('Draw')],
      ['capture', __('Capture a stone')],
      ['place', __('Place all the stones')],
    ]),
  );
}

import type { ReactElement } from 'react';
import { DEFAULTS } from '../../notation/settings.js';
import { Choice } from './choice.js';
import { type FormProps, modeOf } from './attributes.js';
import { InspectorControls, PanelBody, TextControl, ToggleControl, __, h } from './wordpress.js';

/** The rest of the board's attributes, each where its mode has a use for it. */
export function Sidebar({ board, change, blockId }: FormProps & { blockId: string }): ReactElement {
  const mode = modeOf(board);
  const choice = (name: string, label: string, labels: [string, string][], disabled?: boolean): ReactElement =>
    h(Choice, { board, change, name, label, labels, disabled });
  const text = (name: string, label: string, help?: string): ReactElement =>
    h(TextControl, { label, help, value: board[name] ?? '', onChange: (value) => change({ [name]: value }) });
  const toggle = (name: string, label: string, value: string): ReactElement =>
    h(ToggleControl, {
      label,
      checked: name === 'storage-key' ? !!board[name] : board[name] === value,
      onChange: (isOn) => change({ [name]: isOn ? value : '' }),
    });

  const game = h(
    PanelBody,
    { title: __('Game') },
    choice(
      'size',
      __('Size'),
      [5, 7, 9].map((size) => [size === DEFAULTS.size ? '' : `${size}`, `${size}×${size}`]),
      !!board.position,
    ),
    choice('rules', __('Rules'), [
      ['', 'Siga'],
      ['seega', 'Seega'],
    ]),
    text('position', __('Start position'), __('Empty it to start from an empty board of any size.')),
    ['diagram', 'replay', 'analysis'].includes(mode) &&
      text('ply', __('Show after'), __('A number of actions, or the word end.')),
    mode !== 'match' && text('src', __('Address of a file of games'), __('Used when the record is empty.')),
    !['diagram', 'match'].includes(mode) &&
      toggle('storage-key', __('Remember what a visitor has played'), `siga-${blockId}`),
  );
  const look = h(
    PanelBody,
    { title: __('Look') },
    choice('theme', __('Theme'), [
      ['', __('Sand')],
      ['flat', __('Flat')],
      ['print', __('Print')],
    ]),
    text('marks', __('Marks'), __('c3 is a ring, b2-c2 an arrow and d4=A a label.')),
    toggle('orientation', __('Flip the board'), 'flipped'),
    toggle('coordinates', __('Hide the coordinates'), 'hidden'),
    mode !== 'diagram' && toggle('controls', __('Show fewer buttons'), 'minimal'),
  );
  return h(InspectorControls, null, game, look);
}

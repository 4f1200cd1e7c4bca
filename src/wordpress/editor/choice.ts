import type { ReactElement } from 'react';
import type { FormProps } from './attributes.js';
import { SelectControl, h } from './wordpress.js';

interface ChoiceProps extends FormProps {
  name: string;
  label: string;
  /** Each value's label. The value '' leaves the attribute out. */
  labels: [value: string, label: string][];
  disabled?: boolean;
}

/** A list to choose an attribute's value from. A value that was written by hand is on it too. */
export function Choice({ board, change, name, label, labels, disabled }: ChoiceProps): ReactElement {
  const value = board[name] ?? '';
  const known = labels.some(([listed]) => listed === value) ? labels : [...labels, [value, value]];
  const options = known.map(([listed, text]) => ({ value: listed, label: text }));
  return h(SelectControl, { label, value, options, disabled, onChange: (chosen) => change({ [name]: chosen }) });
}

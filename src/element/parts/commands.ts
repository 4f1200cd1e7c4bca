import type { Control } from '../../notation/settings.js';
import type { Job } from '../job.js';
import type { MessageKey } from '../messages/translator.js';
import type { PanelButton, PanelField } from '../view/view.js';

/** What a button does. The view shows it, and `run()` finds it by its name. */
export interface Command extends Pick<PanelButton, 'isOn' | 'isOpen' | 'isPrimary' | 'isDrastic'> {
  /** The key of its words too, unless it has a `label`. */
  name: MessageKey | 'draw' | 'export' | `line-${number}`;
  label?: string;
  run(job: Job): unknown;
  isDisabled?: boolean;
  /** Whether fewer `controls` leave it out: `minimal` from the main row, and `none` from beside the status. */
  isLesser?: boolean;
  /** Whether it goes on thinking while other jobs have their turn. */
  thinks?: boolean;
}

/** A list in which a condition may stand for a command that is not offered. */
export type Commands = (Command | false | undefined)[];

/** A choice from a list. */
export interface Field extends PanelField {
  choose(value: string, job: Job): unknown;
}

/** The names in `hide` that take more than the command of that name. */
const HIDDEN_WITH: Partial<Record<Command['name'], Control>> = {
  redo: 'undo',
  'take-back': 'undo',
  rematch: 'new-game',
  copy: 'export',
};

export function offered(commands: Commands = [], hide: string[]): Command[] {
  return commands.filter((one): one is Command => !!one && !hide.includes(HIDDEN_WITH[one.name] ?? one.name));
}

import { consume } from './consume.js';
import type { Sheets } from './controllers/sheets.js';
import type { Mode } from './modes/mode.js';

/** The keys that work wherever in a board the focus is. Those that its own controls use do not reach the page. */
export function handleKey(event: KeyboardEvent, mode: Mode, sheets: Sheets): void {
  const { key, target } = event;
  const isInField = (target as Element).matches('.sheet *, select, input');
  const plies = isInField ? 0 : mode.stepFor(event);
  if (plies) {
    consume(event);
    mode.navigate(() => mode.step(plies));
  } else if (key === 'Escape' && sheets.sheet) {
    consume(event);
    sheets.close();
  } else if (key === ' ' || key === 'Enter' || (isInField && key !== 'Tab' && key !== 'Escape'))
    event.stopPropagation();
}

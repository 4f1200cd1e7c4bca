import { type CSSResult, unsafeCSS } from 'lit';
import { type Palette, THEMES } from '../../picture/themes.js';
import board from './board.css';
import coaching from './coaching.css';
import frame from './frame.css';
import moves from './moves.css';
import print from './print.css';
import sheet from './sheet.css';
import themes from './themes.css';

function declare(selector: string, palette: Palette): string {
  const properties = Object.entries(palette).map(([name, colour]) => `--theme-${name}:${colour};`);
  return `${selector}{${properties.join('')}}`;
}

const palettes = Object.entries(THEMES).map(([name, palette]) => declare(`.${name}`, palette));

/** On paper and in forced colours every theme is the print theme. */
const onPaper = `@media print,(forced-colors:active){${declare('[part=frame]', THEMES.print)}}`;

const rules = [frame, moves, coaching, sheet, board, themes, ...palettes, onPaper, print].join('');

/** The query always holds. Dark Reader, which would turn white stones black, leaves alone what seems meant for print. */
export const STYLES: CSSResult = unsafeCSS(`@media print,not print{${rules}}`);

/** A constructed sheet belongs to one document, so a board that has moved to another needs a new one. */
export function adoptStyles(root: ShadowRoot): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  const copy = new view.CSSStyleSheet();
  copy.replaceSync(STYLES.cssText);
  root.adoptedStyleSheets = [copy];
}

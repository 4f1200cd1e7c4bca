import { type CSSResult, unsafeCSS } from 'lit';
import { type Palette, THEMES } from '../../picture/themes.js';
import board from './board.css';
import coaching from './coaching.css';
import frame from './frame.css';
import moves from './moves.css';
import print from './print.css';
import sheet from './sheet.css';
import themes from './themes.css';

function declare({ board, ink, paper, mark }: Palette): string {
  return `--theme-board:${board};--theme-ink:${ink};--theme-paper:${paper};--theme-mark:${mark}`;
}

const palettes = Object.entries(THEMES).map(
  ([name, palette]) =>
    `.${name}{${declare(palette)}}` +
    `@supports (color:light-dark(red,red)){.${name}{--theme-board:light-dark(${palette.board},${palette.dimBoard})}}`,
);

/** On paper and in forced colours every theme is the print theme. */
const onPaper = `@media print,(forced-colors:active){[part=frame]{${declare(THEMES.print)};--print-ink:#000}}`;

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

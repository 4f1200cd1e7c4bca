import { type CSSResult, unsafeCSS } from 'lit';
import { HEIGHTS } from '../../picture/place.js';
import { type Palette, THEMES } from '../../picture/themes.js';
import board from './board.css';
import frame from './frame.css';
import themes from './themes.css';

function declare(selector: string, palette: Palette): string {
  const properties = Object.entries(palette).map(([name, colour]) => `--theme-${name}:${colour};`);
  return `${selector}{${properties.join('')}}`;
}

const palettes = Object.entries(THEMES).map(([name, palette]) => declare(`.${name}`, palette));

/** On paper and in forced colours every theme is the print theme. */
const onPaper = `@media print,(forced-colors:active){${declare('[part=frame]', THEMES.print)}}`;

/**
 * The query always holds. Dark Reader, which would turn white stones black, leaves alone what seems meant for print.
 */
export function sheetOf(...rules: string[]): CSSResult {
  return unsafeCSS(`@media print,not print{${rules.join('')}}`);
}

/** Enough to draw a position, and to keep the room for a panel. */
export const CORE_STYLES: CSSResult = sheetOf(`:host{${HEIGHTS}}`, frame, board, themes, ...palettes, onPaper);

const adopted = new WeakMap<ShadowRoot, CSSResult[]>();

/** Adds `styles` once. With none it renews them all: a constructed sheet belongs to one document. */
export function adoptStyles(root: ShadowRoot, styles?: CSSResult): void {
  const all = adopted.get(root) ?? [];
  const view = root.ownerDocument.defaultView;
  if (styles && all.includes(styles)) return;
  if (styles) adopted.set(root, (all.push(styles), all));
  if (!view) return;
  root.adoptedStyleSheets = all.map(({ styleSheet, cssText }) => {
    if (view === window) return styleSheet as CSSStyleSheet;
    const copy = new view.CSSStyleSheet();
    copy.replaceSync(cssText);
    return copy;
  });
}

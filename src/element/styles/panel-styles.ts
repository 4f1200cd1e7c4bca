import type { CSSResult } from 'lit';
import coaching from './coaching.css';
import grid from './grid.css';
import moves from './moves.css';
import panel from './panel.css';
import print from './print.css';
import sheet from './sheet.css';
import { sheetOf } from './styles.js';

/** For a board that is played on. */
export const PANEL_STYLES: CSSResult = sheetOf(panel, moves, coaching, sheet, grid, print);

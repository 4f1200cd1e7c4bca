export interface Palette {
  /** The ground. */
  board: string;
  /** The ground on a dark page. A standalone picture knows no page, and never takes it. */
  dimBoard: string;
  /** Lines, text and Black's stones. */
  ink: string;
  /** White's stones. */
  paper: string;
  /** Rings and arrows. */
  mark: string;
  /** What the user may move, and where to. */
  accent: string;
  /** What would leave the board. */
  danger: string;
}

export type Theme = 'sand' | 'flat' | 'print';

const SIGNALS = { mark: '#0b4a9b', accent: '#006473', danger: '#96120b' };

/** The colours of the element and of its pictures. The default comes first. */
export const THEMES: Record<Theme, Palette> = {
  sand: { board: '#e6c791', dimBoard: '#cfab70', ink: '#2b231b', paper: '#f8f3e8', ...SIGNALS },
  flat: { board: '#dde3e6', dimBoard: '#a3b0b8', ink: '#1d252b', paper: '#fff', ...SIGNALS },
  print: { board: '#fff', dimBoard: '#fff', ink: '#000', paper: '#fff', mark: '#000', accent: '#000', danger: '#000' },
};

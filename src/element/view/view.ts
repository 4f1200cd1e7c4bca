import type { Player } from '../../game/state.js';
import type { Move } from '../../worker/move-list.js';

/** Everything that a board's own panel shows, as frozen plain data in the board's language. */
export interface View {
  /** What is due, or how the game ended. */
  readonly status: string;
  /** Why a tap was refused, or a puzzle's verdict. `''` for none. */
  readonly notice: string;
  /** The last whole turn in words: what moved, what fell, and between which stones. */
  readonly lastTurn: string;
  /** The author's comment on the position, or the reason why an action was wrong. */
  readonly comment: string;
  /** The rings, arrows and labels on the board, as the `marks` attribute spells them. */
  readonly marks: string;
  /** The square whose stone the user has picked up. */
  readonly selected: string | null;
  /** What the user may do now. */
  readonly actions: readonly { readonly action: string; readonly captured: readonly string[] }[];
  /** The move table, in reading order. A puzzle's hidden lines are not in it. */
  readonly moves: readonly Move[];
  /** The `id` of the move that led to the position. */
  readonly present: Move['id'] | null;
  /** What `run()` takes. */
  readonly commands: ViewCommand[];
  /** Black's prospects, from −1 to 1, while an evaluation runs. */
  readonly prospects: number | null;
  /** The rest of what the board's own panel shows, and where. Its fields may change. */
  readonly panel: Panel | null;
}

/** A button. It is named as in `hide`, where that has its name. */
export interface ViewCommand {
  readonly name: string;
  readonly label: string;
  readonly enabled: boolean;
}

/** @inline */
export interface Panel {
  /** How the status line stands out, if it does. */
  tone: '' | 'notice' | 'result';
  /** Whether the notice stands in the status's place, rather than before it. */
  isNoticeAlone: boolean;
  /** A game's goal, or the verdict of an analysis. */
  task: string;
  /** The record's title, and its players and occasion. */
  title: string;
  heading: string;
  /** The player above the board, and the one below. */
  seats: Seat[];
  /** The buttons beside the status line, in the main row, and among the notes. */
  prompt: PanelButton[];
  bar: PanelButton[];
  lines: PanelButton[];
  fields: PanelField[];
  /** The editor's position. */
  position: string;
  graph: Graph | null;
  /** The rules, to fill the notes until there is something to note. */
  primer: string[];
  warning: { text: string; buttons: PanelButton[] } | null;
  sheet: PanelSheet | null;
  /** Whether someone else is in the middle of a turn, so that there is more to come. */
  isMidTurn: boolean;
  /** Whether the computer is at work, so that what is due is not yet worth speaking. */
  isThinking: boolean;
  /** Whether the position was gone to, rather than played to. */
  isVisited: boolean;
}

export interface Seat {
  player: Player;
  name: string;
  /** "You", or the computer and its strength. */
  role: string;
  stones: number;
  /** The stones still to place, or taken. */
  tally: string;
  standing: '' | 'acting' | 'winner';
}

export interface PanelButton extends ViewCommand {
  /** For a switch. */
  isOn?: boolean;
  /** For a button that opens a sheet. */
  isOpen?: boolean;
  isPrimary?: boolean;
  /** It cannot be undone, and may appear under the finger: the second half of a double tap is not meant for it. */
  isDrastic?: boolean;
}

export interface PanelField {
  name: string;
  label: string;
  options: { value: string; text: string }[];
  value: string;
}

/** A review: how much of it is done, and then Black's prospects by ply and the plies of the mistakes. */
export interface Graph {
  progress: number;
  prospects: number[];
  mistakes: number[];
  ply: number;
}

/** A card over the board: the menu, a form or a question. */
export interface PanelSheet {
  name: string;
  label: string;
  text: string;
  list: string[];
  fields: PanelField[];
  buttons: PanelButton[];
}

export function blankView(): View {
  const texts = { status: '', notice: '', lastTurn: '', comment: '', marks: '' };
  return {
    ...texts,
    selected: null,
    actions: [],
    moves: [],
    present: null,
    commands: [],
    prospects: null,
    panel: null,
  };
}

/** Freezes `data` and all within it. */
export function frozen<Data>(data: Data): Data {
  if (!Object.isFrozen(data)) Object.values(Object.freeze(data) as object).forEach(frozen);
  return data;
}

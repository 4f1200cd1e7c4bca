/** What the computer has found so far. */
export interface Progress {
  /** How many actions ahead the search has looked in full. Forced sequences go further. */
  depth: number;
  /** In hundredths of a stone, for the player who acts. Only a decided game scores beyond ±10000. */
  score: number;
  /** The actions that the computer expects, starting with its own. */
  line: string[];
}

/** The computer's decision. */
export interface Choice extends Progress {
  /** A legal action, in the form that `play` takes. */
  action: string;
  /** How many positions the search visited. */
  nodes: number;
}

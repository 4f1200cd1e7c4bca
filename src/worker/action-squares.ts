export interface ActionSquares {
  /** '' unless it is a step. */
  from: string;
  /** '' for a pass. */
  to: string;
}

export function squaresOf(action: string): ActionSquares {
  const [to = '', from = ''] = action.match(/[a-i]\d/g)?.reverse() ?? [];
  return { from, to };
}

/** The stone that stood behind `victim` when a step to `to` trapped it. */
export function squareBehind(victim: string, to: string): string {
  return String.fromCharCode(...[0, 1].map((axis) => 2 * victim.charCodeAt(axis) - to.charCodeAt(axis)));
}

import { Game } from 'siga-board/engine';

/** Takes as many stones as one action can. */
export function greedy(state) {
  const game = new Game(state);
  const most = Math.max(...state.legal.map((action) => game.captures(action).length));
  const best = state.legal.filter((action) => game.captures(action).length === most);
  return best[Math.floor(Math.random() * best.length)];
}

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chooseAction } from '../../src/ai.js';
import { bestActions } from '../../src/ai/best-actions.js';
import { repeatablePositions } from '../../src/game/game-node.js';
import type { Game } from '../../src/game/game.js';
import { makeAction } from '../../src/notation/actions.js';
import { PLACING } from '../../src/rules/position.js';
import { AlphaBeta } from './alpha-beta.js';
import { boardOf } from './playout.js';
import { type Random, pick } from './random.js';
import { chooseByUct } from './uct.js';

/** Chooses among two or more legal actions. */
export type Player = (game: Game) => string | Promise<string>;

/**
 * `name` is `random`, `uct`, `alphabeta`, a level, `nodes=5000` for full strength within so many nodes, or the path of a module that exports another
 * `chooseAction`. `@25` after it gives the player 25 ms a decision.
 */
export async function createPlayer(name: string, random: Random): Promise<Player> {
  const [, kind, time] = /^(.*?)(?:@(\d+))?$/.exec(name) as RegExpExecArray;
  const timeMs = time ? Number(time) : undefined;
  const seed = (): number => Math.floor(random() * 2 ** 32);
  if (kind === 'random') return (game) => pick(game.state.legal, random);
  if (/^nodes=\d+$/.test(kind))
    return async (game) => (await bestActions(game, { nodes: Number(kind.slice(6)) }))[0].action;
  if (/^[1-8]$/.test(kind))
    return async (game) => (await chooseAction(game, { level: Number(kind), timeMs, seed: seed() })).action;
  if (/\.m?js$/.test(kind)) {
    const other: { chooseAction: typeof chooseAction } = await import(pathToFileURL(resolve(kind)).href);
    return async (game) => (await other.chooseAction(game, { level: 8, timeMs, seed: seed() })).action;
  }
  if (kind !== 'uct' && kind !== 'alphabeta')
    throw new Error(`"${name}" is no player. Name a level from 1 to 8, nodes=N, alphabeta, uct, random or a .js file`);
  if (!timeMs) throw new Error(`${kind} needs a time for each decision, as in ${kind}@25`);
  const alphaBeta = new AlphaBeta();
  return (game) => {
    const board = boardOf(game);
    const action =
      kind === 'uct' || board.phase === PLACING
        ? chooseByUct(board, performance.now() + timeMs, random)
        : alphaBeta.choose(board, repeatablePositions(game.node), timeMs, random);
    return makeAction(action, board.size);
  };
}

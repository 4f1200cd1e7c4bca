import { repeatablePositions } from '../game/game-node.js';
import { assertInPlay } from '../game/game-tree.js';
import type { Game } from '../game/game.js';
import { makeAction } from '../notation/actions.js';
import { parsePosition } from '../notation/positions.js';
import { Board } from '../rules/board.js';
import { BLACK, PLACING, WHITE } from '../rules/position.js';
import type { Choice, ChoiceOptions } from './choose-action.js';
import { endgamesFor } from './endgames.js';
import { hashOther, hashOwn, mix } from './hash.js';
import { type Work, schedule } from './scheduler.js';
import { DECIDED } from './scores.js';
import { ENTRY, MAX_PLY, Search } from './search.js';

/** What one decision may spend, and how it errs. */
export interface Effort {
  nodes: number;
  timeMs: number;
  noise: number;
  oversights: number;
  seed: number;
  /** Whether a lone legal action deserves the whole budget, for the sake of its score. */
  thorough?: boolean;
}

const MAX_DEPTH = 60;
const NODES_PER_STEP = 32;
/** Players who err more than this do without endgame tables. */
const MAX_TABLE_NOISE = 60;
/** The share of the time that unfinished endgame tables may take. The rest is for a search. */
const TABLE_TIME = 0.85;

/** Searches against the clock cannot be reproduced anyway, so they share one hash table and learn from each other. */
let sharedTable: Int32Array | undefined;

/** Decides on an action where `game` stands now. */
export function think(
  { tree: { size, rules }, node }: Game,
  effort: Effort,
  { signal, onProgress }: ChoiceOptions,
): Promise<Choice> {
  assertInPlay(node);
  const { timeMs, noise, oversights, thorough } = effort;
  const start = performance.now();
  const seed = mix(effort.seed ^ mix(node.ply));
  const positions = repeatablePositions(node);
  let search: Search | undefined;
  let depth = 0;

  function report(): Choice {
    const actions = search?.line.length ? search.line : [boardAt(node.position, 0).legalActions()[0]];
    const line = actions.map((action) => makeAction(action, size));
    return { action: line[0], score: search?.score ?? 0, depth, nodes: search?.nodes ?? 0, line };
  }

  function boardAt(position: string, plies: number): Board {
    const board = new Board(size, rules, plies);
    board.load(parsePosition(position));
    return board;
  }

  function* deepen(): Work {
    const board = boardAt(node.position, MAX_PLY);
    const nodes = thorough || board.countActions() > 1 ? effort.nodes : 0;
    const tables = nodes && noise <= MAX_TABLE_NOISE ? endgamesFor(board) : undefined;
    const isSolved =
      tables &&
      (yield* until(start + TABLE_TIME * timeMs, tables.prepare(board.stoneCount(BLACK), board.stoneCount(WHITE))));
    const careless = (seed >>> 0) / 2 ** 32 < oversights;
    // Searches that judge differently must not read each other's entries.
    const salt = [...JSON.stringify([size, rules, noise, careless && seed, isSolved])].reduce(
      (hash, letter) => mix(hash ^ letter.charCodeAt(0)),
      0,
    );
    search = new Search(board, {
      table:
        timeMs < Infinity
          ? (sharedTable ??= new Int32Array(ENTRY << 18))
          : new Int32Array(ENTRY << Math.min(16, Math.log2(nodes + 256))),
      salt,
      quietSteps: node.quietSteps,
      // An error that stayed as large with few stones would keep a won game from ever ending.
      noise:
        board.phase === PLACING ? noise : (noise * (board.stoneCount(BLACK) + board.stoneCount(WHITE))) / (size * size),
      seed,
      careless,
      endgames: isSolved ? tables : undefined,
    });
    for (const [index, position] of positions.entries()) {
      if (positions.indexOf(position) === index) continue;
      const { frame } = boardAt(position, 0);
      search.repeated.push(hashOther(frame, hashOwn(frame, salt)));
      yield;
    }
    do {
      search.begin(depth + 1);
      while (!search.run(Math.min(search.nodes + NODES_PER_STEP, depth ? nodes : Infinity))) {
        if (depth && search.nodes >= nodes) return;
        yield;
      }
      depth++;
      const { score, line } = report();
      onProgress?.({ depth, score, line });
      yield;
    } while (
      search.guessed &&
      Math.abs(search.score) <= DECIDED &&
      depth < MAX_DEPTH &&
      search.nodes < nodes &&
      !careless
    );
  }

  function* decide(): Work<Choice> {
    yield* until(start + timeMs, deepen());
    return report();
  }

  return schedule(decide(), start + timeMs, signal);
}

/** Does `work` until it is done or `deadline` has come, and tells whether it is done. */
function* until(deadline: number, work: Work): Work<boolean> {
  while (!work.next().done) {
    if (performance.now() >= deadline) return false;
    yield;
  }
  return true;
}

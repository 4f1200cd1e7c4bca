import { type GameNode, repeatablePositions } from '../game/game-node.js';
import { type GameTree, assertInPlay } from '../game/game-tree.js';
import { makeAction } from '../notation/actions.js';
import { parsePosition } from '../notation/positions.js';
import type { Action } from '../rules/actions.js';
import { Board } from '../rules/board.js';
import { BLACK, PLACING, WHITE } from '../rules/position.js';
import type { Choice } from './choice.js';
import { endgamesFor } from './endgames.js';
import { hashOther, hashOwn, mix } from '../rules/hash.js';
import { type Work, schedule } from './scheduler.js';
import { DECIDED } from './scores.js';
import { MAX_PLY, Search, createTable } from './search.js';

/** A place in a game's tree. A `Game` is one: the place where it stands. */
export interface Place {
  readonly tree: Pick<GameTree, 'size' | 'rules'>;
  readonly node: GameNode;
}

/** What is asked of the search, what it may spend, and how it errs. */
export interface Task {
  /** How many actions to rank. */
  count: number;
  /** The actions to choose among, if not all. */
  among?: readonly string[];
  nodes: number;
  timeMs: number;
  noise: number;
  oversights: number;
  seed: number;
  /** Whether a lone legal action deserves the whole budget, for the sake of its score. */
  thorough?: boolean;
  /** From `createTable`, for a series of searches that learn from each other. */
  table?: Int32Array;
  /** False to do without endgame tables, which can take seconds to build. */
  endgames?: boolean;
  signal?: AbortSignal;
  /** Called with the ranking of each completed depth. */
  onProgress?: (choices: Choice[]) => void;
}

interface Ranked {
  readonly line: Action[];
  readonly score: number;
}

const SHARED_ENTRIES = 2 ** 18;
const OWN_ENTRIES = 2 ** 16;
const MAX_DEPTH = 60;
const NODES_PER_STEP = 32;
/** Players who err more than this do without endgame tables. */
const MAX_TABLE_NOISE = 60;
/** The share of the time that unfinished endgame tables may take. The rest is for a search. */
const TABLE_TIME = 0.85;

/** Searches against the clock cannot be reproduced anyway, so they share one hash table and learn from each other. */
let sharedTable: Int32Array | undefined;

/** Ranks the best actions at a place, best first. */
export function think({ tree: { size, rules }, node }: Place, task: Task): Promise<Choice[]> {
  assertInPlay(node);
  const { count, among, timeMs, noise, oversights, thorough } = task;
  const start = performance.now();
  const seed = mix(task.seed ^ mix(node.ply));
  const positions = repeatablePositions(node);
  const actions = boardAt(node.position, 0)
    .legalActions()
    .filter((action) => among?.includes(makeAction(action, size)) ?? true);
  const nodes = thorough || actions.length > 1 ? task.nodes : 0;
  const careless = (seed >>> 0) / 2 ** 32 < oversights;
  let search: Search | undefined;
  let ranking: Ranked[] = actions.slice(0, count).map((action) => ({ line: [action], score: 0 }));
  let depth = 0;

  function report(): Choice[] {
    return ranking.map(({ line: actions, score }) => {
      const line = actions.map((action) => makeAction(action, size));
      return { action: line[0], score, depth, nodes: search?.nodes ?? 0, line };
    });
  }

  function boardAt(position: string, plies: number): Board {
    const board = new Board(size, rules, plies);
    board.load(parsePosition(position));
    return board;
  }

  function* prepare(): Work<Search> {
    const board = boardAt(node.position, MAX_PLY);
    const tables = nodes && task.endgames !== false && noise <= MAX_TABLE_NOISE ? endgamesFor(board) : undefined;
    const isSolved =
      tables &&
      (yield* until(start + TABLE_TIME * timeMs, tables.prepare(board.stoneCount(BLACK), board.stoneCount(WHITE))));
    // Searches that judge differently must not read each other's entries.
    const salt = [...JSON.stringify([size, rules, noise, careless && seed, isSolved])].reduce(
      (hash, letter) => mix(hash ^ letter.charCodeAt(0)),
      0,
    );
    const search = new Search(board, {
      table:
        task.table ??
        (timeMs < Infinity ? (sharedTable ??= createTable(SHARED_ENTRIES)) : createTable(Math.min(nodes, OWN_ENTRIES))),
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
      const earlier = boardAt(position, 0);
      search.repeated.push(hashOther(earlier, hashOwn(earlier, salt)));
      yield;
    }
    return search;
  }

  function* deepen(): Work {
    search = yield* prepare();
    for (let isOpen = true; isOpen && depth < MAX_DEPTH;) {
      const deeper: Ranked[] = [];
      isOpen = false;
      // Each further action is the best of those that are left.
      for (let left = actions; deeper.length < ranking.length;) {
        search.begin(depth + 1, left, ranking.find(({ line }) => left.includes(line[0]))?.line[0]);
        while (!search.run(Math.min(search.nodes + NODES_PER_STEP, depth ? nodes : Infinity))) {
          if (depth && search.nodes >= nodes) return;
          yield;
        }
        const { line, score, guessed } = search;
        deeper.push({ line, score });
        left = left.filter((action) => action !== line[0]);
        isOpen ||= guessed && Math.abs(score) <= DECIDED && !careless;
      }
      ranking = deeper.sort((a, b) => b.score - a.score);
      depth++;
      task.onProgress?.(report());
      if (search.nodes >= nodes) return;
      yield;
    }
  }

  function* decide(): Work<Choice[]> {
    yield* until(start + timeMs, deepen());
    // An unfinished depth can improve on one action, but its scores cannot be ranked among those of the last.
    if (count === 1 && search?.line.length) ranking = [search];
    return report();
  }

  return schedule(decide(), start + timeMs, task.signal);
}

/** Does `work` until it is done or `deadline` has come, and tells whether it is done. */
function* until(deadline: number, work: Work): Work<boolean> {
  while (!work.next().done) {
    if (performance.now() >= deadline) return false;
    yield;
  }
  return true;
}

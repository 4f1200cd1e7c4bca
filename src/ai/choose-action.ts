import { assertInPlay } from '../game/game-tree.js';
import type { Game } from '../game/game.js';
import { makeAction } from '../notation/actions.js';
import { parsePosition } from '../notation/positions.js';
import { SigaError, quote } from '../notation/siga-error.js';
import { Board } from '../rules/board.js';
import { type Work, schedule } from './scheduler.js';
import { DECIDED } from './scores.js';
import { MAX_PLY, Search } from './search.js';

export interface Progress {
  depth: number;
  score: number;
  line: string[];
}

export interface Choice extends Progress {
  action: string;
  nodes: number;
}

export interface ChoiceOptions {
  level?: number;
  timeMs?: number;
  seed?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface AnalysisOptions extends Pick<ChoiceOptions, 'signal' | 'onProgress'> {
  nodes: number;
}

export async function chooseAction(game: Game, options: ChoiceOptions = {}): Promise<Choice> {
  const { level = 3, timeMs = level === 8 ? 1000 : undefined, seed = Math.random() * 2 ** 32 } = options;
  if (!Number.isInteger(level) || level < 1 || level > 8) throw new SigaError('bad-argument', `The level must be from 1 to 8, not ${quote(level)}`);
  return think(game, timeMs === undefined ? 30 * 4 ** level : Infinity, performance.now() + (timeMs ?? Infinity), seed, options);
}

export async function analyse(game: Game, options: AnalysisOptions): Promise<Choice> {
  return think(game, options.nodes, Infinity, 0, options);
}

function think({ tree, node }: Game, nodes: number, deadline: number, seed: number, { signal, onProgress }: ChoiceOptions): Promise<Choice> {
  assertInPlay(node);
  function* work(): Work<Choice> {
    const board = new Board(tree.size, tree.rules, MAX_PLY);
    board.load(parsePosition(node.position));
    const search = new Search(board, node.quietSteps, seed | 0);
    let progress = { depth: 0, score: 0, line: [makeAction(board.legalActions()[0], tree.size)] };
    search.begin(1);
    while (performance.now() < deadline && (search.nodes < nodes || !progress.depth) && progress.depth < 60 && Math.abs(progress.score) <= DECIDED) {
      if (search.run(search.nodes + 200)) {
        progress = { depth: progress.depth + 1, score: search.score, line: search.line.map((action) => makeAction(action, tree.size)) };
        onProgress?.(progress);
        search.begin(progress.depth + 1);
      }
      yield;
    }
    return { ...progress, action: progress.line[0], nodes: search.nodes };
  }
  return schedule(work(), deadline, signal);
}

import { Game } from '../../game/game.js';
import { fits, hasMoves, isPlayable } from './moves.js';
import type { Chapter } from './unit.js';

/** Why a chapter cannot be handed out as it is. */
type Obstacle = 'unplayable' | 'misfit' | 'no-moves' | 'over' | 'goal-met';

const STONES_A_TURN = 2;

/** Finding one means reading the chapter's record, and it is asked for every chapter at every drawing. */
const obstacles = new WeakMap<Chapter, Obstacle | undefined>();

export function obstacleOf(chapter: Chapter): Obstacle | undefined {
  if (!obstacles.has(chapter)) obstacles.set(chapter, findObstacle(chapter));
  return obstacles.get(chapter);
}

/** Whether a chapter that someone was handed has a board to show. A goal that is already met does not prevent that. */
export function canBeShown(chapter: Chapter): boolean {
  const obstacle = obstacleOf(chapter);
  return !obstacle || obstacle === 'goal-met';
}

/** What keeps the author from playing moves in. */
export function obstacleToMoves(chapter: Chapter): Obstacle | undefined {
  if (!isPlayable(chapter)) return 'unplayable';
  return fits(chapter) ? undefined : 'misfit';
}

function findObstacle(chapter: Chapter): Obstacle | undefined {
  const { kind } = chapter;
  if (kind === 'text' || kind === 'diagram') return undefined;
  if (kind === 'game') return obstacleToPlay(chapter);
  return obstacleToMoves(chapter) ?? (hasMoves(chapter) ? undefined : 'no-moves');
}

function obstacleToPlay(chapter: Chapter): Obstacle | undefined {
  if (!isPlayable(chapter)) return 'unplayable';
  const { outcome, phase, player, legal } = new Game(chapter).state;
  if (outcome) return 'over';
  const pupilPlaces = phase === 'place' && (player !== chapter.computer || legal.length > STONES_A_TURN);
  return chapter.goal === 'place' && !pupilPlaces ? 'goal-met' : undefined;
}

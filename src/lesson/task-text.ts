import type { Say } from '../element/messages/translator.js';
import type { SigaBoard } from '../element/siga-board.js';
import { type GameNode, commentOf, playerAt } from '../game/game-node.js';
import { startOfTask } from '../game/task-identity.js';
import { readSettings } from '../notation/settings.js';
import type { BoardGames } from './board-games.js';
import type { Standing } from './visit.js';

/** '' for a board with no goal. */
export function goalText(board: SigaBoard, say: Say): string {
  const { mode, goal } = readSettings(board).settings;
  return mode === 'play' && goal !== 'none' ? say(`goal-${goal}`) : '';
}

/** What a task asks at its `start`, as the board itself would show it. */
export function taskText(board: SigaBoard, start: GameNode, say: Say): string {
  return `${say('to-play', { player: playerAt(start) })}. ${commentOf(start)} ${goalText(board, say)}`;
}

/** What a screen reader says of the open chapter: its heading and its text as far as the board, and then the task. */
export function introductionOf({ section, tasks }: Standing, games: Pick<BoardGames, 'gameOf'>, say: Say): string {
  const blocks = [...(section?.children ?? [])] as HTMLElement[];
  const end = blocks.findIndex((block) => block.matches('siga-board,:has(siga-board)'));
  const texts = blocks.slice(0, end < 0 ? undefined : end).map(({ innerText }) => innerText);
  const board = tasks.find((task) => blocks[end]?.contains(task.board))?.board;
  const game = board && games.gameOf(board);
  if (game) texts.push(taskText(board, startOfTask(game, !goalText(board, say)), say));
  // A full stop makes the voice pause after a heading.
  return texts.join('. ').replace(/([.?!؟])\. /g, '$1 ');
}

import { type TemplateResult, html, render } from 'lit';
import type { Say } from '../element/messages/translator.js';
import type { SigaBoard } from '../element/siga-board.js';
import { type GameNode, lineFrom, longForm, mainLine } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import { solutionsAfter } from '../game/puzzle.js';
import { startOfTask } from '../game/task-identity.js';
import { parseMarks } from '../notation/marks.js';
import { makeCells, parsePosition } from '../notation/positions.js';
import { parseRules } from '../notation/rule-sets.js';
import { readSettings } from '../notation/settings.js';
import { drawPicture } from '../picture/draw.js';
import type { BoardGames } from './board-games.js';
import type { OutlineTask } from './outline.js';
import { goalText, taskText } from './task-text.js';

/** A lesson laid out for paper. */
export interface Worksheet {
  /** Each task's row of the key. */
  answers: TemplateResult[];
  /** Puts the boards back. */
  remove: () => void;
}

interface Needs {
  tasks: OutlineTask[];
  games: Pick<BoardGames, 'gameOf' | 'recordOf'>;
  /** The position that a board with an even start has drawn. */
  evenStarts: Map<SigaBoard, GameNode>;
  say: Say;
}

/**
 * Printing waits for nothing, and most boards have not started or no longer stand at their start. So each gives way
 * to a picture that is drawn at once from its markup.
 */
export function layOut(lesson: Element, needs: Needs): Worksheet {
  const papers = new Map<SigaBoard, HTMLElement>();
  for (const board of lesson.querySelectorAll<SigaBoard>('siga-board:not([hidden])')) {
    const paper = document.createElement('div');
    const root = paper.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = (lesson.shadowRoot as ShadowRoot).adoptedStyleSheets;
    try {
      const content = paperOf(board, needs);
      if (!content) continue;
      render(content, root);
    } catch {
      // Its markup is at fault, which the board says for itself.
      continue;
    }
    board.after(paper);
    board.hidden = true;
    papers.set(board, paper);
  }
  const remove = (): void =>
    papers.forEach((paper, board) => {
      board.hidden = false;
      paper.remove();
    });
  return { answers: needs.tasks.map((task, index) => answerView(task, index + 1, needs)), remove };
}

/** Undefined for a board that prints as it stands. */
function paperOf(board: SigaBoard, { tasks, games, evenStarts, say }: Needs): unknown {
  const { mode, ply = 0, start: startsFrom } = readSettings(board).settings;
  const [game, record] = [games.gameOf(board), games.recordOf(board)];
  const isEven = startsFrom === 'even' && record === '' && !board.position;
  if (record === undefined || (isEven && !evenStarts.has(board)))
    return board.state ? undefined : html`<p>${say('print-missing')}</p>`;
  // A diagram may show what cannot be played from.
  if (!game) return record ? undefined : blockView(pictureOf(board));

  const line = mainLine(game.tree.root);
  const opensAtPly = mode === 'replay' || (mode === 'diagram' && (ply || board.hasAttribute('ply')));
  const opening = opensAtPly && line.find((node) => node.ply === ply);
  const start = (isEven && evenStarts.get(board)) || opening || startOfTask(game, mode === 'puzzle');
  const picture = pictureOf(board, game, start);
  if (mode === 'replay') return replayView(board, game, start, picture);
  const number = tasks.findIndex((task) => task.board === board) + 1;
  const task = html`<b>${say('task')} ${number}.</b> ${taskText(board, start, say)}
    <hr />
    <hr />
    <hr />
    <hr />`;
  return blockView(picture, number ? task : '');
}

/**
 * A replay's text, with more pictures where a reader could not otherwise follow: when all the stones are placed, which
 * takes the place of an empty board, at each `Setup`, and at the end of such a long game.
 */
function replayView(board: SigaBoard, game: Game, start: GameNode, picture: string): TemplateResult[] {
  const line = mainLine(game.tree.root);
  const isPlacing = (node?: GameNode): boolean => !!node?.position.endsWith('place');
  const stops = line.filter((node) => node.kind === 'setup' || (isPlacing(node.parent) && !isPlacing(node)));
  if (stops.length && stops.at(-1) !== game.end) stops.push(game.end);
  const isBlank = stops.length > 0 && !/[bw]/.test(start.position.split(' ')[0]);
  let from = 0;
  return [undefined, ...stops].map((stop, index) => {
    const next = stops[index];
    // A `Setup`'s comment goes beside its picture.
    const to = next ? line.indexOf(next) + Number(next.kind !== 'setup') : line.length;
    const text = lineView(line.slice(from, (from = to)), (node) => node.children.slice(1));
    return blockView(stop ? pictureOf(board, game, stop, true) : isBlank ? '' : picture, text);
  });
}

function answerView({ board, title }: OutlineTask, number: number, { games, say }: Needs): TemplateResult {
  const game = games.gameOf(board);
  const solution = (puzzle: Game): unknown =>
    lineView(mainLine(startOfTask(puzzle, true)).slice(1), (node) => solutionsAfter(puzzle, node).slice(1));
  return html`<div class="answer">
    <h3>${say('task')} ${number}: ${title}</h3>
    <p>${goalText(board, say) || (game && solution(game))}</p>
  </div>`;
}

function blockView(picture: string, text?: unknown): TemplateResult {
  return html`<div class="paper">
    <div .innerHTML=${picture}></div>
    <div>${text}</div>
  </div>`;
}

/** Only a board's first picture has its caption and its marks. */
function pictureOf(board: SigaBoard, game?: Game, node?: GameNode, isLater?: boolean): string {
  const { orientation, coordinates } = readSettings(board).settings;
  const arrangement = parsePosition(node?.position ?? board.position);
  const { size } = arrangement;
  const caption = board.querySelector('[slot=caption]')?.textContent || board.caption || game?.tags.Title;
  return drawPicture({
    size,
    cells: makeCells(arrangement),
    marks: [...parseMarks(isLater ? '' : board.marks, size), ...(node?.marks ?? [])],
    safeCentre: (game?.tree.rules ?? parseRules(board.rules)).centre === 'safe',
    theme: 'print',
    orientation,
    coordinates,
    caption: (!isLater && caption) || '',
    description: '',
  });
}

/** Actions with their turns' numbers, verdicts and comments. The `alternativesAt` a position stand in brackets. */
function lineView(line: GameNode[], alternativesAt: (node: GameNode) => GameNode[]): unknown {
  let numberedTurn = 0;
  return line.map((node) => {
    const { parent, action, lead, comment, glyph = '' } = node;
    const others = parent && node === parent.children[0] ? alternativesAt(parent) : [];
    const turn = parent?.turn ?? 0;
    const written = action && (turn === numberedTurn ? '' : `${turn}. `) + longForm(node) + glyph;
    // After a bracket the number is given again, to show that the line goes on.
    numberedTurn = action && !others.length ? turn : 0;
    const brackets = others.map((other) => html`<i>(${lineView(lineFrom(other), alternativesAt)})</i>`);
    const parts = [lead, written && html`<b dir="ltr">${written}</b>`, comment, ...brackets].filter(Boolean);
    return parts.map((part, index) => [index || node !== line[0] ? ' ' : '', part]);
  });
}

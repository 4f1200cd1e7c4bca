import { type TemplateResult, html, render } from 'lit';
import { inlineText } from '../element/inline-text.js';
import type { Say } from '../element/messages/translator.js';
import { previewOf } from '../element/markup.js';
import type { SigaBoard } from '../element/siga-board.js';
import { type GameNode, commentOf, longForm, mainLine, playerAt } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import { openRecord } from '../game/open-record.js';
import { solutionsAfter } from '../game/puzzle.js';
import { parseMarks } from '../notation/marks.js';
import { parseRules } from '../notation/rule-sets.js';
import { readSettings } from '../notation/settings.js';
import { drawPicture } from '../picture/draw.js';
import type { Outline } from './outline.js';

/** A lesson laid out for paper. */
export interface Worksheet {
  /** What stands in for each board, right after it. */
  papers: Map<SigaBoard, HTMLElement>;
  /** Each puzzle's solution. */
  answers: TemplateResult[];
}

/**
 * Printing waits for nothing, and most boards have not started or no longer stand at their start. So each gives way
 * to a picture that is drawn at once from its markup. `fetched` has the records of boards with a `src`.
 */
export function layOut(lesson: Element, { tasks }: Outline, fetched: Map<SigaBoard, string>, say: Say): Worksheet {
  const papers: Worksheet['papers'] = new Map();
  const answers: TemplateResult[] = [];
  for (const board of lesson.querySelectorAll<SigaBoard>('siga-board:not([hidden])')) {
    const record = board.record || (board.src ? fetched.get(board) : inlineText(board).trim());
    if (record === undefined) continue;
    const number = tasks.findIndex((task) => task.board === board) + 1;
    const paper = document.createElement('div');
    const root = paper.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = (lesson.shadowRoot as ShadowRoot).adoptedStyleSheets;
    try {
      const { figure, answer } = onPaper(board, record, number, say);
      render(figure, root);
      if (answer) answers.push(answer);
    } catch {
      // Its markup is at fault, which the board says for itself.
      continue;
    }
    board.after(paper);
    board.hidden = true;
    papers.set(board, paper);
  }
  return { papers, answers };
}

/** `number` is 0 for a board that sets no task. */
function onPaper(
  board: SigaBoard,
  record: string,
  number: number,
  say: Say,
): { figure: TemplateResult; answer?: TemplateResult } {
  const { mode, goal, ply = 0, orientation, coordinates } = readSettings(board).settings;
  const game =
    record || number
      ? openRecord(record, { size: board.size, rules: board.rules, position: board.position })
      : undefined;
  const line = game ? mainLine(game.tree.root) : [];
  const opensAtPly = mode === 'replay' || (mode === 'diagram' && board.hasAttribute('ply'));
  // A puzzle starts where the reader first acts, which is after any Setup.
  const start = mode === 'puzzle' ? line.find(({ action }) => action)?.parent : (opensAtPly && line[ply]) || game?.end;
  const { size, cells } = previewOf({ position: start?.position ?? board.position, size: String(board.size) });
  const picture = drawPicture({
    size,
    cells,
    marks: [...parseMarks(board.marks, size), ...(start?.marks ?? [])],
    safeCentre: (game?.tree.rules ?? parseRules(board.rules)).centre === 'safe',
    theme: 'print',
    orientation,
    coordinates,
    caption: board.querySelector('[slot=caption]')?.textContent ?? (board.caption || game?.tags.Title || ''),
    description: '',
  });
  const label = html`<b>${say('task')} ${number}.</b> `;
  const text =
    number && start
      ? html`${label}${say('to-play', { player: playerAt(start) })}. ${commentOf(start)} ${goal === 'none' ? '' : say(`goal-${goal}`)}<hr><hr><hr><hr>`
      : game && mode === 'replay'
        ? lineView(game, line[0])
        : '';
  return {
    figure: html`<div class="paper"><div .innerHTML=${picture}></div><div>${text}</div></div>`,
    answer: mode === 'puzzle' && game && start ? html`<p>${label}${lineView(game, start.children[0])}</p>` : undefined,
  };
}

/** A line with its turns' numbers and its comments. Other solutions stand in brackets. */
function lineView(game: Game, first: GameNode): unknown {
  return mainLine(first).map((node) => {
    const { parent = node, action } = node;
    const opensTurn = !parent.action || parent.turn !== parent.parent?.turn;
    const others = node === parent.children[0] ? solutionsAfter(game, parent).slice(1) : [];
    return html`<b dir="ltr">${action && (opensTurn ? `${parent.turn}. ` : '') + longForm(node)}</b> ${commentOf(node)} ${others.map((other) => html`(${lineView(game, other)}) `)}`;
  });
}

import { type TemplateResult, adoptStyles, html, render, unsafeCSS } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { inlineText } from '../element/inline-text.js';
import type { Say } from '../element/messages/translator.js';
import type { SigaBoard } from '../element/siga-board.js';
import { type GameNode, commentOf, longForm, mainLine, playerAt } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import { openRecord } from '../game/open-record.js';
import { solutionsAfter } from '../game/puzzle.js';
import { readSettings } from '../notation/settings.js';
import { readDiagram } from '../picture/diagram.js';
import { drawPicture } from '../picture/draw.js';
import type { Chapter } from './chapters.js';
import styles from './paper.css';

/**
 * A lesson laid out for paper. Printing waits for nothing, and most boards have not started or no longer stand at
 * their start. So each gives way to a picture that is drawn at once from its markup.
 */
export class Worksheet {
  /** What goes before the chapters, and what may go after them. */
  readonly head: TemplateResult;
  readonly key: TemplateResult;
  readonly #papers = new Map<SigaBoard, HTMLElement>();

  /** `fetched` has the records of boards with a `src`. */
  constructor(chapters: Chapter[], fetched: Map<SigaBoard, string> | undefined, say: Say) {
    const tasks = chapters.flatMap((chapter) => chapter.tasks);
    const answers: TemplateResult[] = [];
    for (const board of chapters.flatMap(({ section }) => [...section.querySelectorAll('siga-board')])) {
      const record = board.record || (board.src ? fetched?.get(board) : inlineText(board).trim());
      if (record === undefined || board.hidden) continue;
      const number = tasks.findIndex((task) => task.board === board) + 1;
      try {
        const { paper, solution } = onPaper(board, record, number, say);
        if (solution)
          answers.push(html`<p><b>${say('task')} ${number}</b> (${tasks[number - 1].title}): ${solution}</p>`);
        this.#replace(board, paper);
      } catch (error) {
        this.#replace(board, (error as Error).message);
      }
    }
    this.head = html`<p>${say('name')}: ${'_'.repeat(40)}</p>`;
    this.key = html`<div class="answers"><h2>${say('answers')}</h2>${answers}</div>`;
  }

  /** Gives the boards their places back. */
  remove(): void {
    for (const [board, paper] of this.#papers) {
      board.hidden = false;
      paper.remove();
    }
  }

  #replace(board: SigaBoard, content: unknown): void {
    const paper = document.createElement('div');
    const root = paper.attachShadow({ mode: 'open' });
    adoptStyles(root, [unsafeCSS(styles)]);
    render(content, root);
    board.after(paper);
    board.hidden = true;
    this.#papers.set(board, paper);
  }
}

/** `number` is 0 for a board that sets no task. */
function onPaper(
  board: SigaBoard,
  record: string,
  number: number,
  say: Say,
): { paper: TemplateResult; solution?: unknown } {
  const { size, rules, position, marks, orientation, coordinates } = board;
  const { mode, goal } = readSettings(board).settings;
  const game = record || number ? openRecord(record, { size, rules, position }) : undefined;
  const line = game ? mainLine(game.tree.root) : [];
  // A puzzle starts where the reader first acts, which is after any Setup.
  const start = mode === 'puzzle' ? line.find(({ action }) => action)?.parent : game?.node;
  const isPlyGiven = mode === 'replay' || (mode === 'diagram' && (board.ply || board.getAttribute('ply')));
  const ply = isPlyGiven ? board.ply : start?.ply;
  const caption = board.querySelector('[slot=caption]')?.textContent ?? board.caption;
  const options = { record, size, rules, position, marks, orientation, coordinates, ply, caption };
  const picture = drawPicture(readDiagram({ ...options, theme: 'print' }));
  const task =
    number > 0 &&
    start &&
    html`<b>${say('task')} ${number}.</b> ${say('to-play', { player: playerAt(start) })}. ${commentOf(start)}
      ${mode === 'play' && goal !== 'none' ? say(`goal-${goal}`) : ''}<hr><hr><hr><hr>`;
  const text = task || (game && mode === 'replay' ? lineView(game, line[0]) : '');
  return {
    paper: html`<figure>${unsafeHTML(picture)}<figcaption>${text}</figcaption></figure>`,
    solution: game && mode === 'puzzle' && start && lineView(game, start.children[0]),
  };
}

/** A line with its turns' numbers and its comments. Other solutions stand in brackets. */
function lineView(game: Game, first: GameNode): unknown {
  return mainLine(first).map((node) => {
    const { parent = node, action } = node;
    const opensTurn = node === first || !parent.action || parent.turn !== parent.parent?.turn;
    const others = node === parent.children[0] ? solutionsAfter(game, parent).slice(1) : [];
    return html`<b dir="ltr">${action && `${opensTurn ? `${parent.turn}. ` : ''}${longForm(node)}`}</b>
      ${commentOf(node)} ${others.map((other) => html`(${lineView(game, other)}) `)}`;
  });
}

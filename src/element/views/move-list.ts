import { type TemplateResult, html, nothing } from 'lit';
import type { ListedMove } from '../../worker/move-list.js';
import { consume } from '../consume.js';
import type { Say } from '../messages/translator.js';

const MOST_INDENTS = 3;

export interface MoveList {
  moves: ListedMove[];
  /** The `index` of the present entry. */
  present: number;
  /** The language of the author's comments. */
  language: string;
  show: (index: number) => void;
}

/** A cell of the table: one turn of the main line, and the variations and tries that branch off within it. */
interface Turn {
  moves: ListedMove[];
  branches: ListedMove[][];
}

/** The main line as a table with a turn to a cell, and under each its comments and variations. It is one tab stop. */
export function moveList({ moves, present, language, show }: MoveList, say: Say): TemplateResult {
  const onClick = ({ target }: Event): void => {
    const entry = (target as Element).closest('button');
    if (entry) show(Number(entry.value));
  };
  const onKey = (event: KeyboardEvent): void => {
    const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!offset) return;
    consume(event);
    // The list itself takes the focus, so that it never rests on an entry that is no longer the present one.
    (event.currentTarget as HTMLElement).focus();
    const next = moves[moves.findIndex(({ index }) => index === present) + offset];
    if (next) show(next.index);
  };
  const remark = (text?: string): unknown =>
    text ? html`<bdi part="remark" lang=${language} .textContent=${text}></bdi>` : '';
  const entry = ({ index, text, word, glyph }: ListedMove): unknown =>
    html`<button type="button" part="move" tabindex="-1" value=${index} aria-current=${index === present ? 'step' : nothing}
      .textContent=${(word ? say(word) : text) + glyph}></button>`;
  const number = ({ turn }: ListedMove): unknown => html`<small .textContent=${`${turn}.`}></small>`;
  const branch = (line: ListedMove[]): unknown => {
    const [{ depth, isTry }] = line;
    const words = line.map((move, at) => [
      remark(move.lead),
      move.turn === line[at - 1]?.turn ? '' : number(move),
      entry(move),
      remark(move.comment),
    ]);
    return html`<p data-depth=${Math.min(Math.max(depth, 1), MOST_INDENTS)} class=${isTry ? 'try' : ''}>${[
      isTry ? remarkOfTry(say) : '',
      words,
    ]}</p>`;
  };
  const cell = ({ moves: turn, branches }: Turn): unknown => {
    const comments = turn.flatMap(({ lead, comment }) => [lead, comment]).filter(Boolean);
    return [
      turn.length
        ? html`<div class="turn ${turn[0].side}">${number(turn[0])}<span>${turn.map(entry)}</span></div>`
        : '',
      comments.length ? html`<p>${comments.map(remark)}</p>` : '',
      branches.map(branch),
    ];
  };
  return html`<div part="moves" dir="ltr" role="group" tabindex=${moves.length ? 0 : -1} aria-label=${say('moves')}
    @click=${onClick} @keydown=${onKey}>${turnsOf(moves).map(cell)}</div>`;
}

function remarkOfTry(say: Say): unknown {
  return html`<b .textContent=${say('try')}></b>`;
}

function turnsOf(moves: ListedMove[]): Turn[] {
  const turns: Turn[] = [];
  moves.forEach((move, at) => {
    const isMain = !move.depth && !move.isTry;
    if (!turns.length || (isMain && move.turn !== turns.at(-1)?.moves[0]?.turn))
      turns.push({ moves: [], branches: [] });
    const turn = turns[turns.length - 1];
    if (isMain) turn.moves.push(move);
    else if (move.opensLine || move.depth !== moves[at - 1]?.depth) turn.branches.push([move]);
    else turn.branches[turn.branches.length - 1].push(move);
  });
  return turns;
}

/** Scrolls the list, and never the page, just far enough to show its present entry. */
export function revealPresentMove(root: ParentNode): void {
  const list = root.querySelector<HTMLElement>('[part=moves]');
  const present = list?.querySelector<HTMLElement>('[aria-current]');
  if (!list) return;
  const top = present?.offsetTop ?? 0;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + (present?.offsetHeight ?? 0) - list.clientHeight));
}

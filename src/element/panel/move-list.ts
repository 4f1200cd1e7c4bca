import { type TemplateResult, html, nothing } from 'lit';
import { type Player, otherPlayer } from '../../game/state.js';
import type { Move } from '../../worker/move-list.js';
import { consume } from '../consume.js';
import type { Say } from '../messages/translator.js';
import type { View } from '../view/view.js';

const MOST_INDENTS = 3;

/** A cell of the table: one turn of the main line, and the variations and tries that branch off within it. */
interface Turn {
  moves: Move[];
  branches: Move[][];
}

/**
 * The main line as a table with a turn to a cell. Comments and variations follow the whole row, so that they leave no
 * hole in it. It is one tab stop.
 */
export function moveList(view: View, language: string, show: (id: string) => void, say: Say): TemplateResult {
  const { moves, present } = view;
  const onClick = ({ target }: Event): void => {
    const entry = (target as Element).closest('button');
    if (entry) show(entry.value);
  };
  const onKey = (event: KeyboardEvent): void => {
    const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!offset) return;
    consume(event);
    // The list itself takes the focus, so that it never rests on an entry that is no longer the present one.
    (event.currentTarget as HTMLElement).focus();
    const next = moves[moves.findIndex(({ id }) => id === present) + offset];
    if (next) show(next.id);
  };
  // The present move's comment stands in the notes.
  const remark = (text: string | undefined, { id }: Move): unknown =>
    text
      ? html`<bdi part="remark" class=${id === present ? 'noted' : ''} lang=${language} .textContent=${text}></bdi>`
      : '';
  const number = ({ turn }: Move): unknown => html`<small .textContent=${`${turn}.`}></small>`;
  const entry = (move: Move, at: number, line: Move[]): unknown =>
    html`<button
      type="button"
      part="move"
      translate="no"
      tabindex="-1"
      value=${move.id}
      aria-current=${move.id === present ? 'step' : nothing}
      .textContent=${textOf(move, line[at - 1], say) + move.glyph}
    ></button>`;
  const branch = (line: Move[]): unknown => {
    const [{ depth, tried }] = line;
    const words = line.map((move, at) => [
      remark(move.lead, move),
      move.turn === line[at - 1]?.turn ? '' : number(move),
      entry(move, at, line),
      remark(move.comment, move),
    ]);
    return html`<p data-depth=${Math.min(Math.max(depth, 1), MOST_INDENTS)} class=${tried ? 'try' : ''}>
      <b class=${tried ? '' : 'unseen'} .textContent=${say(tried ? 'try' : 'variation')}></b>${words}
    </p>`;
  };
  const cell = ({ moves: turn }: Turn): unknown =>
    turn.length
      ? html`<div class="turn ${sideOf(turn[0])}">${number(turn[0])}<span>${turn.map(entry)}</span></div>`
      : '';
  const notes = ({ moves: turn, branches }: Turn): unknown => {
    const remarks = turn.flatMap((move) => [remark(move.lead, move), remark(move.comment, move)]).filter(Boolean);
    const isNoted = turn.every(({ id, comment }) => id === present || !comment);
    return [
      remarks.length ? html`<p class="remarks ${isNoted ? 'noted' : ''}">${number(turn[0])}${remarks}</p>` : '',
      branches.map(branch),
    ];
  };
  return html`<div
    part="moves"
    dir="ltr"
    role="group"
    tabindex=${moves.length ? 0 : -1}
    aria-label=${say('moves')}
    @click=${onClick}
    @keydown=${onKey}
  >
    ${rowsOf(turnsOf(moves)).map((row) => [row.map(cell), row.map(notes)])}
  </div>`;
}

function textOf({ action, captured, turn }: Move, previous: Move | undefined, say: Say): string {
  if (action === 'pass') return say(previous?.turn === turn ? 'end-turn' : action);
  return action === 'setup' ? say(action) : [action, ...captured].join('x');
}

/** A removal opens the turn of the player whom it frees. */
function sideOf({ action, player }: Move): Player {
  return action.startsWith('x') ? otherPlayer(player) : player;
}

function turnsOf(moves: readonly Move[]): Turn[] {
  const turns: Turn[] = [];
  moves.forEach((move, at) => {
    const previous = moves[at - 1];
    const isMain = !move.depth && !move.tried;
    if (!turns.length || (isMain && move.turn !== turns.at(-1)?.moves[0]?.turn))
      turns.push({ moves: [], branches: [] });
    const { moves: main, branches } = turns[turns.length - 1];
    const goesOn = move.depth === previous?.depth && move.ply === previous.ply + 1 && move.tried === previous.tried;
    if (isMain) main.push(move);
    else if (goesOn) branches[branches.length - 1].push(move);
    else branches.push([move]);
  });
  return turns;
}

/** Black's turn and then White's. */
function rowsOf(turns: Turn[]): Turn[][] {
  const rows: Turn[][] = [];
  const isOf = (turn: Turn | undefined, player: Player): boolean =>
    !!turn?.moves[0] && sideOf(turn.moves[0]) === player;
  for (const turn of turns) {
    const row = rows.at(-1);
    if (isOf(turn, 'white') && isOf(row?.at(-1), 'black')) row?.push(turn);
    else rows.push([turn]);
  }
  return rows;
}

/** Scrolls the list, and never the page, just far enough to show its present entry. */
export function revealPresentMove(root: ParentNode): void {
  const list = root.querySelector<HTMLElement>('[part=moves]');
  const present = list?.querySelector<HTMLElement>('[aria-current]');
  if (!list) return;
  const top = present?.offsetTop ?? 0;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + (present?.offsetHeight ?? 0) - list.clientHeight));
}

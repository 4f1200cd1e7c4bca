import { type TemplateResult, html } from 'lit';
import { type Player, otherPlayer } from '../../game/state.js';
import { type Settings, covers } from '../../notation/settings.js';
import type { Picture } from '../../picture/draw.js';
import { stonesPerSide } from '../../rules/squares.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { Say } from '../messages/translator.js';

export interface Seat {
  player: Player;
  /** What the page or the record calls the player. */
  name?: string;
  /** "You", or the computer's level. */
  role: string;
  stones: number;
}

interface Sides {
  names: Record<Player, string>;
  users: Player[];
  computer: Settings['ai'];
  computerRole: string;
}

/** The player above the board and the one below, who is the user if they have just one side. */
export function seatsOf(
  { cells, orientation }: Picture,
  { names, users, computer, computerRole }: Sides,
  say: Say,
): Seat[] {
  const user = users.length === 1 ? users[0] : undefined;
  const near = user ?? (orientation === 'normal' ? 'black' : 'white');
  return [otherPlayer(near), near].map((player) => ({
    player,
    name: names[player],
    role: player === user ? say('you') : covers(computer, player) ? computerRole : '',
    stones: cells.split(player[0]).length - 1,
  }));
}

/** A player's row: the stones on the board, the name, and the stones still to place or taken. */
export function playerRow(
  { player, name, role, stones }: Seat,
  game: GameSnapshot | undefined,
  say: Say,
): TemplateResult {
  const { phase, size = 5, outcome } = game?.state ?? {};
  const taken = game?.taken[player];
  const tally =
    phase === 'place'
      ? say('to-place', { count: stonesPerSide(size) - stones })
      : taken
        ? say('taken', { count: taken })
        : '';
  const standing = outcome ? outcome.winner === player && 'winner' : game?.state.player === player && 'acting';
  return html`<div part="counts" class=${standing || ''}><bdi .textContent=${name || say(player)}></bdi><i
    class=${player} title=${say(player)} .textContent=${stones}></i><small .textContent=${role}></small><small
    class="tally" .textContent=${tally}></small><slot name=${player}></slot></div>`;
}

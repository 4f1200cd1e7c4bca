import { otherPlayer } from '../../game/state.js';
import type { ActionFacts } from '../../worker/action-facts.js';
import { squareBehind } from '../../worker/action-squares.js';
import type { Say } from '../messages/translator.js';

/** One player's actions in one sentence: what moved, what fell, and between which stones. */
export function describeTurn(actions: ActionFacts[], say: Say): string {
  const listed = (items: string[]): string => items.reduce((first, second) => say('and', { first, second }));
  const placed = actions.filter(({ kind }) => kind === 'place').map(({ to }) => to);
  const clauses = actions.slice(Math.max(0, placed.length - 1)).map(({ kind, player, from, to, captured }, index) => {
    const values = { player, opponent: otherPlayer(player), from, square: kind === 'place' ? listed(placed) : to };
    const action = say(index && (kind === 'step' || kind === 'remove') ? `then-${kind}` : `did-${kind}`, values);
    if (kind === 'remove') return action + say('to-free', values);
    const traps = captured.map((square) => say('trapped', { square, first: to, second: squareBehind(square, to) }));
    return traps.length ? action + say('comma') + say('takes', { squares: traps.join(say('comma')) }) : action;
  });
  return clauses.join(say('semicolon'));
}

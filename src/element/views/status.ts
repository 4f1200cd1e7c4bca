import type { GameView } from '../../worker/protocol.js';
import type { Translator } from '../messages/translator.js';

/** What is due now, or how the game ended. */
export function statusOf(
  { state: { player, outcome }, duty, last, quietStepLimit }: GameView,
  words: Translator,
  computerActs: boolean,
): string {
  if (outcome) {
    const { winner, reason } = outcome;
    const isOnCount = winner && (reason === 'stall' || reason === 'repetition');
    const result = winner ? words.say(isOnCount ? 'wins-on-count' : 'wins', { player: winner }) : words.say('drawn');
    return `${result}: ${words.say(reason, { player: otherThan(winner), count: quietStepLimit })}`;
  }
  const values = { player, opponent: otherThan(player) };
  if (duty === 'remove' || duty === 'capture' || duty === 'pass') return words.say(`duty-${duty}`, values);
  const passed = last?.kind === 'pass' ? `${words.say('did-pass', { player: last.player })}. ` : '';
  if (computerActs) return passed + words.say('thinking', values);
  const turn = passed + words.say('to-play', values);
  return duty === 'move' ? turn : `${turn}. ${words.say(`duty-${duty}`)}`;
}

/** The last action, in words for a screen reader. After an undo or a jump it is not a new one. */
export function spokenAction({ last }: GameView, words: Translator, isNew: boolean): string {
  if (!last) return '';
  const { kind, player, from, to, captured } = last;
  const action =
    words.say(`did-${kind}`, { player, from, square: to }) +
    (captured.length ? `, ${words.say('takes', { squares: captured.join(', ') })}` : '');
  return isNew ? action : words.say('position-after', { action });
}

function otherThan(player: string | null): string {
  return player === 'black' ? 'white' : 'black';
}

import { type TemplateResult, html } from 'lit';
import type { Size } from '../../rules/squares.js';
import type { Context, Opponent } from '../context.js';
import { LEVELS } from '../settings.js';
import { button, choiceField } from './buttons.js';

/** Not a `<form>`, since a sandboxed frame may forbid those. */
export function newGameForm(context: Context, close: () => void): TemplateResult {
  const { words, settings, session, source } = context;
  const start = (): void => {
    const [size, ai, level] = [...context.host.renderRoot.querySelectorAll('select')].map(({ value }) => value);
    const unchanged = ai === settings.ai && Number(level) === settings.level;
    if (!unchanged) context.opponent = { ai: ai as Opponent['ai'], level: Number(level) };
    session.report(source.newGame(Number(size) === context.size ? {} : { size: Number(size) as Size }));
    close();
  };
  // The user chooses their own side, and each value is what that leaves to the computer.
  const sides: [string, string][] = [
    ['white', words.say('black')],
    ['black', words.say('white')],
    ['none', words.say('both-sides')],
    ['both', words.say('no-side')],
  ];
  return html`
    <div class="row" part="new-game" role="group" aria-label=${words.say('new-game')}>
      ${choiceField(
        words.say('size'),
        [5, 7, 9].map((size) => [size, `${size}×${size}`]),
        context.size,
      )}
      ${choiceField(words.say('side'), sides, settings.ai)}
      ${choiceField(
        words.say('level'),
        LEVELS.map((level) => [level, level]),
        settings.level,
      )}
      ${button(words.say('start'), start)}
    </div>
  `;
}

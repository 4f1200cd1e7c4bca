import { type TemplateResult, html } from 'lit';
import type { Context } from '../context.js';
import { button } from './buttons.js';

/** The rules in force, in a few lines, with room for more buttons beside its own. */
export function rulesPanel({ session: { view, game }, words }: Context, beside: unknown = ''): TemplateResult {
  const rules = view?.rules;
  const lines = rules
    ? [
        words.say('rule-place'),
        words.say('rule-step', { player: rules.first }),
        words.say('rule-capture'),
        `${words.say(`rule-${rules.capture}`)} ${words.say(`rule-chain-${rules.chain}`)}`,
        words.say(`rule-centre-${rules.centre}`),
        words.say(`rule-blocked-${rules.blocked}`),
        `${words.say('rule-end', { count: game?.quietStepLimit ?? 0 })} ${words.say(`rule-stall-${rules.stall}`)}`,
      ]
    : [];
  return html`
    <div class="row">${beside}</div>
    <details part="rules"><summary>${words.say('rules')}</summary><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul></details>
  `;
}

export function recordButtons({ host, session, words }: Context): unknown {
  const save = (record: string): void => download('game.siga', record);
  const copy = async (record: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(record);
      session.say(() => words.say('copied'));
    } catch {
      session.say(() => words.say('copy-failed'));
    }
  };
  const enabled = !!session.game;
  return [
    button(words.say('copy'), () => session.report(host.toRecord().then(copy)), { enabled }),
    button(words.say('download'), () => session.report(host.toRecord().then(save)), { enabled }),
  ];
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may ask where to save before it reads the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

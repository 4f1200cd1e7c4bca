import { type TemplateResult, html } from 'lit';
import type { Failure } from '../../worker/protocol.js';
import type { Context } from '../context.js';
import { covers } from '../settings.js';
import { boardView } from './board.js';
import { button } from './buttons.js';
import { spokenAction } from './status.js';

/** The whole element: the board and what its mode puts around it, or a fault in their place. */
export function frameView(context: Context): TemplateResult {
  const { fault, mode, settings, words, host, session, pace, source } = context;
  const caption = host.caption || (source.promises(/\[title/i) ? '\u00a0' : session.game?.title);
  const onKey = (event: KeyboardEvent): void => {
    const plies = mode.stepFor(event);
    if (!plies) return;
    event.preventDefault();
    mode.run(() => mode.step(plies));
  };
  const content = (): unknown => html`
    <figure>
      ${boardView(context)}
      ${settings.evaluation === 'shown' && !mode.still ? evaluationBar(context) : ''}
      <figcaption part="caption" dir="auto"><slot name="caption">${caption}</slot></figcaption>
    </figure>
    ${mode.still ? '' : sideView(context)}
  `;
  return html`
    <div part="frame" class="${settings.theme} ${settings.controls} ${settings.mode} ${pace.inCrowd ? 'in-crowd' : ''}"
      lang=${words.language} dir=${words.direction} @keydown=${onKey}>
      ${fault ? faultView(context, fault) : content()}
    </div>
  `;
}

function faultView({ words }: Context, fault: Failure): TemplateResult {
  const { line, column = 1 } = fault;
  return html`<p part="error" role="alert"><b>Siga${line ? ` (${words.say('located', { line, column })})` : ''}</b>: <bdi>${words.explain(fault)}</bdi></p>`;
}

function sideView(context: Context): TemplateResult {
  const {
    mode,
    settings: { controls },
    session,
    words,
    saved,
    source,
  } = context;
  const { view, game, notice } = session;
  const { prompt, basics, tools, sheet, comment, extras } = mode.panels(game);
  const showsComments = comment !== undefined && (game?.hasComments ?? source.promises(/\{/));
  const overwrite = (): void => session.report(session.enqueue(() => saved.write(session.view, true)));
  // Live regions come with their first text, so that a page of boards loads in silence.
  const status = view
    ? html`
    <p class="unseen" aria-live="polite">${game ? spokenAction(game, words, !!session.played) : ''}</p>
    <p part="status" role="status" class=${controls === 'none' ? 'unseen' : notice ? 'notice' : mode.tone}>${notice?.() ?? mode.status(game)}</p>
  `
    : '';
  return html`
    <div class="side">
      ${controls === 'none' ? '' : countsView(context)}
      <div class="now">${status}${prompt}</div>
      ${
        controls === 'none'
          ? ''
          : html`
        <div class="row" part="controls">${basics}${controls === 'full' ? tools : ''}</div>
        ${sheet}
        ${showsComments ? commentView(context, comment) : ''}
        ${controls === 'full' ? extras : ''}
        ${saved.trouble ? html`<div class="row">${words.say(saved.trouble)}${saved.trouble === 'save-apart' ? button(words.say('save-over'), overwrite) : ''}</div>` : ''}
      `
      }
    </div>
  `;
}

function commentView({ session, words }: Context, comment: string): TemplateResult {
  // Two templates, so that the live region is a new one when it gets its first text.
  return session.view
    ? html`<div part="comment" dir="auto" tabindex="0" role="note" aria-live="polite" aria-label=${words.say('comment')}>${comment}</div>`
    : html`<div part="comment"></div>`;
}

function countsView({ mode, session: { view, game }, settings, words }: Context): TemplateResult {
  return html`
    <div part="counts">
      ${(['black', 'white'] as const).map(
        (player) => html`
        <span class=${game?.state.player === player && !game.state.outcome ? 'acting' : ''}>
          <i class=${player}></i>${words.say(player)}
          <b>${[...(view?.cells ?? '')].filter((cell) => cell === player[0]).length}</b>
          ${covers(mode.computer, player) ? html`<small>${words.say('computer', { level: settings.level })}</small>` : ''}
        </span>
      `,
      )}
    </div>
  `;
}

function evaluationBar({ advice, words }: Context): TemplateResult {
  const share = Math.round(50 + 50 * advice.prospects);
  return html`
    <div part="evaluation" role="meter" aria-label=${words.say('evaluation')} aria-valuenow=${share}>
      <svg width="100%" height="100%" aria-hidden="true"><rect width="${share}%" height="100%"></rect></svg>
    </div>
  `;
}

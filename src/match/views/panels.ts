// What stands above and below the board. Nothing covers the board, and the bar above it keeps its height.
import { type TemplateResult, html, nothing } from 'lit';
import type { Notice } from '../current-match.js';
import { LinkMatch } from '../link-match.js';
import type { Linked } from '../links.js';
import type { OpenMatch } from '../open-match.js';
import { SEATS, type Seat, entryOf } from '../scoresheet.js';
import type { MessageKey, Words } from '../words.js';
import { button, nameField } from './controls.js';
import { type Sharing, copyButton, linkView } from './sharing.js';
import { statusOf } from './status.js';

/** The parts that the user folds and unfolds. Each is drawn only while it is open. */
export type Fold = 'show-link' | 'watch-link' | 'own-link' | 'matches';

export interface Panel extends Sharing {
  words: Words;
  name: string;
  folds: ReadonlySet<Fold>;
  addressOf(linked: Linked): string;
  list(): TemplateResult | typeof nothing;
  setFold(fold: Fold, isOpen: boolean): void;
  rename(name: string): void;
  invite(side: Seat, isLive: boolean): void;
  choose(linked: Linked): void;
  rematch(): void;
  leave(): void;
  dismiss(): void;
}

/** Whether the friend is waiting for a link. */
export function hasLinkToSend({ match }: OpenMatch): boolean {
  if (!(match instanceof LinkMatch)) return !!match.seat && !match.hasFriend;
  return !match.isOwnTurn || match.scoresheet.offerer === match.seat;
}

export function noticeView({ key, choice }: Notice, panel: Panel): TemplateResult {
  const { words } = panel;
  return html`<div class="notice">
    <p>${words.say(key)}</p>
    <div class="row">
      ${choice ? button(choice.key, () => panel.choose(choice), words) : nothing}
      ${button('dismiss', panel.dismiss, words)}
    </div>
  </div>`;
}

export function barView(open: OpenMatch, panel: Panel): TemplateResult {
  const { match } = open;
  const { words } = panel;
  const link = hasLinkToSend(open) && panel.addressOf(open.toSend);
  const isShown = panel.folds.has('show-link');
  const isByLink = match instanceof LinkMatch;
  const mayAsk =
    !isByLink && match.seat && match.scoresheet?.allows(entryOf(match.scoresheet.colourOf(match.seat), 'rematch'));
  const showLink = html`<button
    part="button"
    type="button"
    name="show-link"
    aria-expanded=${isShown}
    aria-label=${words.say('show-link')}
    title=${words.say('show-link')}
    @click=${() => panel.setFold('show-link', !isShown)}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z"></path>
    </svg>
  </button>`;
  const about = isByLink ? 'about-turn' : 'about-invitation';
  return html`<div part="bar">
      <p part="status" aria-hidden="true" data-connection=${match.connection}>${statusOf(match, words)}</p>
      ${link ? html`<div class="sending">${copyButton(link, panel, words)}${showLink}</div>` : nothing}
      ${mayAsk && !link ? button('rematch', panel.rematch, words, true) : nothing}
    </div>
    ${link && isShown ? html`<div class="card sending">${linkView(link, about, panel, words, false)}</div>` : nothing}`;
}

export function matchPanel({ match, toSend, own }: OpenMatch, panel: Panel): TemplateResult {
  const { words } = panel;
  const linkFold = (fold: Fold, linked: Linked, about: MessageKey): TemplateResult =>
    foldView(fold, () => linkView(panel.addressOf(linked), about, panel, words), panel);
  const toWatch = 'secrets' in toSend && { secrets: { id: toSend.secrets.id, watchKey: toSend.secrets.watchKey } };
  const isOverByLink = match instanceof LinkMatch && match.scoresheet.state.outcome;
  return html`<div class="row">
      ${match.seat ? nameField(match.names[match.seat], panel.rename, words) : nothing}
      ${isOverByLink ? button('rematch', panel.rematch, words, true) : nothing} ${button('leave', panel.leave, words)}
    </div>
    ${toWatch ? linkFold('watch-link', toWatch, 'about-watch-link') : nothing}
    ${match.seat ? linkFold('own-link', own, 'about-own-link') : nothing} ${foldView('matches', panel.list, panel)}`;
}

/** `obstacle` is why a page that names a broker has no live play. */
export function invitePanel(isLive: boolean, obstacle: MessageKey | undefined, panel: Panel): TemplateResult {
  const { words } = panel;
  const { say } = words;
  const inviteButton = (name: MessageKey, live: boolean): TemplateResult =>
    html`<button
      part="button"
      type="button"
      name=${name}
      class=${live === isLive ? 'primary' : nothing}
      @click=${({ target }: Event) => panel.invite(sideChosenBeside(target), live)}
    >
      ${say(name)}
    </button>`;
  const list = panel.list();
  return html`<p class="title">${say('title')}</p>
    <p>${say(obstacle ?? (isLive ? 'about-live' : 'about-links'))}</p>
    <div class="row">
      ${nameField(panel.name, panel.rename, words)}
      <label class="side"
        >${say('your-side')}<select name="side">
          ${SEATS.map((side) => html`<option value=${side}>${say(side)}</option>`)}
        </select></label
      >
    </div>
    <div class="row">${inviteButton('invite', isLive)} ${isLive ? inviteButton('invite-by-link', false) : nothing}</div>
    ${
      list === nothing
        ? nothing
        : html`<p class="title">${say('matches')}</p>
            ${list}`
    }`;
}

function sideChosenBeside(target: EventTarget | null): Seat {
  return (target as Element).closest('section')?.querySelector('select')?.value as Seat;
}

function foldView(fold: Fold, content: () => unknown, panel: Panel): TemplateResult {
  const isOpen = panel.folds.has(fold);
  const onToggle = ({ target }: Event): void => panel.setFold(fold, (target as HTMLDetailsElement).open);
  return html`<details class=${fold} .open=${isOpen} @toggle=${onToggle}>
    <summary>${panel.words.say(fold)}</summary>
    ${isOpen ? content() : nothing}
  </details>`;
}

import { type LitElement, type ReactiveController, type TemplateResult, nothing } from 'lit';
import type { CurrentMatch } from './current-match.js';
import { LinkMatch } from './link-match.js';
import { type Linked, writeLink } from './links.js';
import type { OpenMatch } from './open-match.js';
import { type Seat, entryOf } from './scoresheet.js';
import { type Stored, forgetMatch, keyOf, ownName, storeOwnName, storedMatches } from './storage.js';
import { type Summary, summaryOf } from './summary.js';
import { matchList } from './views/match-list.js';
import { type Fold, type Panel, hasLinkToSend } from './views/panels.js';
import type { Copying } from './views/sharing.js';
import { type Words, wordsAt } from './words.js';

interface Needs {
  current: () => CurrentMatch | undefined;
  run: (job: (current: CurrentMatch) => Promise<void>) => Promise<void>;
  broker: () => string;
  addressOf: (linked: Linked) => string;
}

/** What the panels' buttons do, and what the user has unfolded or copied. */
export class PanelState implements Panel, ReactiveController {
  readonly folds = new Set<Fold>();
  readonly addressOf: Needs['addressOf'];
  copying?: Copying;
  readonly #host: LitElement;
  readonly #needs: Needs;
  #lastOpen?: OpenMatch;
  /** By the stored text, since each summary replays a match. */
  #summaries = new Map<string, Summary | undefined>();

  constructor(host: LitElement, needs: Needs) {
    this.#host = host;
    this.#needs = needs;
    this.addressOf = needs.addressOf;
    host.addController(this);
  }

  get words(): Words {
    return wordsAt(this.#board ?? this.#host);
  }

  get name(): string {
    return ownName();
  }

  get #board(): HTMLElement | null {
    return this.#host.querySelector('siga-board');
  }

  hostUpdate(): void {
    const open = this.#needs.current()?.open;
    // Above all, a person's own link must not be left on show for the next match.
    if (open !== this.#lastOpen) this.folds.clear();
    this.#lastOpen = open;
    if (!open || hasLinkToSend(open)) return;
    // The link's buttons are about to go, and the focus with them.
    if (this.#host.shadowRoot?.activeElement?.closest('.sending')) this.#board?.focus({ preventScroll: true });
    this.folds.delete('show-link');
  }

  readonly list = (): TemplateResult | typeof nothing => {
    const summaries = storedMatches().map((stored) => {
      const text = JSON.stringify(stored);
      return [text, this.#summaries.get(text) ?? summaryOf(stored)] as const;
    });
    this.#summaries = new Map(summaries);
    const shown = summaries.flatMap(([, summary]) => summary ?? []);
    return shown.length ? matchList(shown, { open: this.#reopen, forget: this.#forget }, this.words) : nothing;
  };

  readonly setFold = (fold: Fold, isOpen: boolean): void => {
    this.folds[isOpen ? 'add' : 'delete'](fold);
    this.#host.requestUpdate();
  };

  readonly rename = (name: string): void => {
    storeOwnName(name);
    void this.#needs.current()?.open?.match.rename(name);
    this.#host.requestUpdate();
  };

  readonly invite = (side: Seat, isLive: boolean): void => {
    this.#go(async (current) => {
      // The second half of a double tap finds the match open.
      if (current.open) return;
      await current.invite(side, isLive).catch(() => (current.notice = { key: 'no-game' }));
      await this.#host.updateComplete;
      this.setFold('show-link', true);
    });
  };

  readonly choose = (linked: Linked): void => this.#go((current) => current.choose(linked));

  readonly leave = (): void => this.#go((current) => current.leave());

  readonly dismiss = (): void => this.#go(async (current) => (current.notice = undefined));

  readonly rematch = (): void => {
    const match = this.#needs.current()?.open?.match;
    if (match instanceof LinkMatch) return this.choose({ game: match.rematch });
    const { scoresheet, seat } = match ?? {};
    if (scoresheet && seat)
      void match?.enter(entryOf(scoresheet.colourOf(seat), 'rematch'), { round: scoresheet.round });
    this.#board?.focus({ preventScroll: true });
  };

  readonly copy = (link: string): void => {
    // Safari allows the write only within the tap, and a page that is not secure has no clipboard.
    const write = async (): Promise<void> => navigator.clipboard.writeText(link);
    write().then(
      () => this.#noteCopying({ link, isDone: true }),
      () => this.#noteCopying({ link, isDone: false }),
    );
  };

  async #noteCopying(copying: Copying): Promise<void> {
    const fieldOf = (): HTMLInputElement | undefined =>
      [...this.#host.renderRoot.querySelectorAll('input')].find(({ value }) => value === copying.link);
    this.copying = copying;
    if (!copying.isDone && !fieldOf()) this.folds.add('show-link');
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    if (!copying.isDone) fieldOf()?.focus();
  }

  readonly #reopen = (stored: Stored): void => {
    if ('game' in stored) return this.choose({ game: stored.game });
    const { id, watchKey, invitation } = stored.pass;
    const linked = { secrets: { id, watchKey, invitation } };
    // Only a page names a broker, so a match on another broker opens on its own page.
    if (stored.broker === this.#needs.broker() || this.addressOf(linked).startsWith(`${stored.page}#`))
      this.choose(linked);
    else location.assign(stored.page + writeLink(linked));
  };

  readonly #forget = (stored: Stored): void => {
    void this.#needs.run(async (current) => {
      if (current.open?.saved.key === keyOf(stored)) await current.leave();
      // A lookout would store the match again.
      else if (!current.open) await current.close();
      forgetMatch(stored);
      await this.#host.updateComplete;
      this.#host.renderRoot.querySelector<HTMLElement>('[name=invite], [name=leave]')?.focus();
    });
  };

  /** Does what takes its own button away, and then shows the board and puts the focus on what is due. */
  #go(job: (current: CurrentMatch) => Promise<unknown>): void {
    const show = async (current: CurrentMatch): Promise<void> => {
      await job(current);
      this.#host.requestUpdate();
      await this.#host.updateComplete;
      const due = this.#host.renderRoot.querySelector<HTMLElement>('.sending button') ?? this.#board;
      due?.focus({ preventScroll: true });
      if (this.#host.getBoundingClientRect().top < 0) this.#host.scrollIntoView();
    };
    this.#needs.run(show).catch(reportError);
  }
}

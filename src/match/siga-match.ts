import { type CSSResultGroup, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import { html, nothing, unsafeCSS } from 'lit';
import type { SigaBoard } from '../element/siga-board.js';
import { type Player, otherPlayer } from '../game/state.js';
import { SigaError } from '../notation/siga-error.js';
import { pageAddress } from './address.js';
import { CurrentMatch, badBroker, obstacleTo } from './current-match.js';
import { writeLink } from './links.js';
import sheet from './match.css';
import type { Connection } from './match.js';
import { PanelState } from './panel-state.js';
import { migrateDemoGames } from './storage.js';
import { barView, invitePanel, matchPanel, noticeView } from './views/panels.js';
import { statusOf } from './views/status.js';

/** The events of `<siga-match>`. They bubble and are composed. */
export interface SigaMatchEventMap {
  /** `connection` changed. */
  'siga-connection': CustomEvent<{ connection: Connection }>;
}

/**
 * Lets the `<siga-board>` inside it play a friend on another device: live through an MQTT broker, or by link.
 *
 * @tagname siga-match
 * @slot - The board.
 * @fires siga-connection - The connection changed.
 * @fires siga-error - The `broker` is not an address that this page can use.
 * @csspart bar - The row above the board, while a match is open.
 * @csspart status - Who is there, or what to send.
 * @csspart panel - The card below the board.
 * @csspart matches - The list of matches.
 * @csspart button - A button.
 */
export class SigaMatch extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = { broker: {} };
  /** @internal */
  static override styles: CSSResultGroup = unsafeCSS(sheet);

  /** The `wss:` or `ws:` address of an MQTT broker. Without it, a match goes by link. @attr broker */
  declare broker: string | null;

  #current?: CurrentMatch;
  /** What `#current` was made for. */
  #madeFor?: { board: SigaBoard | null; broker: string };
  #queue: Promise<unknown> = Promise.resolve();
  #listening = new AbortController();
  #toldConnection: Connection = 'none';
  readonly #languages = new MutationObserver(() => this.requestUpdate());
  readonly #panel = new PanelState(this, {
    current: () => this.#current,
    run: (job) => this.#run(job),
    broker: () => this.#broker,
    addressOf: (linked) => pageAddress() + writeLink(linked, this.#place().at),
  });

  /** What to send now: the invitation, or by link the latest turn. Empty while no match is open. */
  get link(): string {
    const open = this.#current?.open;
    return open ? this.#panel.addressOf(open.toSend) : '';
  }

  /** How a live match is connected. It is `none` for a match by link. */
  get connection(): Connection {
    return this.#current?.open?.match.connection ?? 'none';
  }

  /** Starts a match as `side`, from the board's size, rules and start, and resolves to the friend's link. */
  async invite({ side = 'black' }: { side?: Player } = {}): Promise<string> {
    otherPlayer(side);
    await customElements.whenDefined('siga-board');
    return this.#run(async (current) => {
      const obstacle = obstacleTo(this.#broker);
      if (obstacle === 'bad-broker') throw badBroker(this.#broker);
      await current.invite(side, !obstacle);
      if (obstacle === 'no-crypto') current.notice = { key: obstacle };
      return this.link;
    });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    migrateDemoGames();
    const options = { signal: (this.#listening = new AbortController()).signal };
    const reconnect = (): void => this.#current?.open?.line?.reconnect();
    addEventListener('hashchange', () => this.#followAddress(), options);
    addEventListener('storage', () => this.#followStorage(), options);
    // A socket outlives a change of network for a while, and carries nothing.
    addEventListener('online', reconnect, options);
    addEventListener('offline', reconnect, options);
    document.addEventListener('visibilitychange', () => this.connection === 'lost' && reconnect(), options);
    // A page that the browser keeps for Back would keep its socket too, and seem to be there.
    addEventListener('pagehide', () => this.#current?.open?.line?.hangUp(), options);
    addEventListener('pageshow', ({ persisted }) => persisted && reconnect(), options);
    // The board may be parsed, or defined, after this element.
    this.addEventListener('siga-ready', () => this.requestUpdate(), options);
    void customElements.whenDefined('siga-board').then(() => this.requestUpdate());
    for (const root of [document, this.getRootNode()])
      this.#languages.observe(root, { attributeFilter: ['lang'], subtree: true });
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening.abort();
    this.#languages.disconnect();
    this.requestUpdate();
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#refresh();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const panel = this.#panel;
    const { words } = panel;
    const { open, notice } = this.#current ?? {};
    const obstacle = obstacleTo(this.#broker);
    const direction = words.language === 'ar' ? 'rtl' : 'ltr';
    const below = open
      ? matchPanel(open, panel)
      : invitePanel(!obstacle, obstacle === 'no-broker' ? undefined : obstacle, panel);
    // Live regions are heard only if they were there before their text.
    return html`<div class="panel" lang=${words.language} dir=${direction}>
        <div role="alert">
          ${notice ? noticeView(notice, panel) : nothing}
          ${open?.saved.hasFailed ? html`<p class="notice">${words.say('unsaved')}</p>` : nothing}
        </div>
        ${open ? barView(open, panel) : nothing}
        <p class="unseen" role="status">${open ? statusOf(open.match, words) : nothing}</p>
        <p class="unseen" role="status">${panel.copying?.isDone ? words.say('copied') : nothing}</p>
      </div>
      <slot class=${open ? 'under-bar' : nothing} @slotchange=${() => this.requestUpdate()}></slot>
      <div class="panel" lang=${words.language} dir=${direction}>
        <section part="panel" class="card">${below}</section>
      </div>`;
  }

  /** @internal */
  protected override updated(): void {
    const { connection } = this;
    if (connection === this.#toldConnection) return;
    this.#toldConnection = connection;
    this.#emit('siga-connection', { connection });
  }

  get #broker(): string {
    return this.broker?.trim() ?? '';
  }

  #place(): { at: number; count: number } {
    const all = [...(this.getRootNode() as ParentNode).querySelectorAll('siga-match')];
    return { at: Math.max(0, all.indexOf(this)), count: all.length };
  }

  /** Starts over when the board or the broker is another, or the element has come or gone. */
  #refresh(): void {
    const board = this.isConnected ? this.querySelector<SigaBoard>('siga-board:defined') : null;
    const broker = this.#broker;
    if (board === this.#madeFor?.board && broker === this.#madeFor.broker) return;
    if (broker !== this.#madeFor?.broker && obstacleTo(broker) === 'bad-broker') {
      const { code, message } = badBroker(broker);
      this.#emit('siga-error', { code, message });
    }
    this.#madeFor = { board, broker };
    const former = this.#current;
    this.#queue = this.#queue.then(() => former?.close());
    const needs = { broker, place: () => this.#place(), onChange: () => this.requestUpdate() };
    this.#current = board ? new CurrentMatch({ board, ...needs }) : undefined;
    this.#followAddress();
  }

  /** Runs jobs one at a time, since each may close the match that the one before opened. */
  async #run<Result>(job: (current: CurrentMatch) => Promise<Result>): Promise<Result> {
    this.#refresh();
    const current = this.#current;
    if (!current) throw new SigaError('no-game', '<siga-match> needs to be on a page, with a <siga-board> inside it');
    const done = this.#queue.then(() => job(current)).finally(() => this.requestUpdate());
    this.#queue = done.catch(() => undefined).then(() => current.lookOut());
    return done;
  }

  #followAddress(): void {
    if (this.#current) void this.#run((current) => current.followAddress());
  }

  #followStorage(): void {
    void this.#current?.open?.saved.catchUp();
    this.requestUpdate();
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'siga-match': SigaMatch;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SigaMatchEventMap {}
}

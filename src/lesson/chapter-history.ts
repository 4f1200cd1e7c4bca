import type { Bookmark } from './outline.js';

interface Pages {
  bookmark: () => Bookmark;
  open: (bookmark: Bookmark) => void;
  /** Opens the chapter that holds `element`. */
  reveal: (element: Element) => void;
}

/**
 * Ties a lesson's chapters to the browser's address and history. Each entry notes the open chapter, beside any
 * router's own state, so that Back goes to the chapter before. A link to an anchor opens the chapter that holds it.
 */
export class ChapterHistory {
  readonly #lesson: Element;
  readonly #pages: Pages;
  #hasBegun = false;

  constructor(lesson: Element, pages: Pages) {
    this.#lesson = lesson;
    this.#pages = pages;
  }

  get #field(): string {
    return `sigaLesson${[...document.querySelectorAll<Element>('siga-lesson')].indexOf(this.#lesson)}`;
  }

  listen(signal: AbortSignal): void {
    const onPop = ({ state }: PopStateEvent): void =>
      state?.[this.#field] ? this.#pages.open(state[this.#field]) : this.#followAddress();
    addEventListener('popstate', onPop, { signal });
    // Before the browser or a router looks for the anchor.
    addEventListener('click', this.#onClick, { signal, capture: true });
  }

  /** Opens the chapter that the page's address leads to, the first time that it is called. */
  begin(): void {
    if (this.#hasBegun) return;
    this.#hasBegun = true;
    this.#followAddress();
  }

  #followAddress(): void {
    const anchor = this.#anchorAt(location.href);
    if (anchor) {
      this.#pages.reveal(anchor);
      anchor.scrollIntoView();
      // Until its boards have their height, the page may be too short to scroll that far.
      const boards = [...(anchor.closest('siga-lesson>section')?.querySelectorAll('siga-board') ?? [])];
      void Promise.all(boards.map(({ ready }) => ready)).then(() => anchor.scrollIntoView());
    }
    this.#note('replaceState');
  }

  /** Makes an entry for the chapter that `turn` opens. */
  record(turn: () => void): void {
    this.#note('replaceState');
    turn();
    // An anchor that stayed in the address would take the reader back to its chapter on a reload.
    this.#note('pushState', this.#anchorAt(location.href) && pageOf(location.href));
  }

  readonly #onClick = (event: MouseEvent): void => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const anchor = link && !event.ctrlKey && !event.metaKey && this.#anchorAt(link.href);
    if (!anchor) return;
    this.#note('replaceState');
    this.#pages.reveal(anchor);
  };

  #note(method: 'pushState' | 'replaceState', address?: string): void {
    // A state that is no object has no room for ours. A preview's entries would stay in the page around it.
    if (typeof history.state === 'object' && location.protocol !== 'about:')
      history[method]({ ...history.state, [this.#field]: this.#pages.bookmark() }, '', address);
  }

  #anchorAt(address: string): Element | undefined {
    const [page, fragment] = address.split('#');
    if (!fragment || page !== pageOf(location.href)) return undefined;
    return [...this.#lesson.querySelectorAll('[id],a[name]')].find((element) => {
      const name = element.id || (element.getAttribute('name') as string);
      return [name, encodeURI(name), encodeURIComponent(name)].includes(fragment);
    });
  }
}

function pageOf(address: string): string {
  return address.split('#')[0];
}

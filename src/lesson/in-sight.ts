/** Text that would take more of the screen than this is left to scroll away. */
const MAX_SHARE_OF_TEXT = 0.4;
/** Long enough for the reader's finger to have left the board. */
const VERDICT_DELAY_MS = 400;

/** Tells the board how much of the chapter's text is to stay in sight above it: all, or else the last block. */
export function keepRoomForText(page: HTMLElement, section?: Element): void {
  const board = section?.querySelector('siga-board');
  if (!section || !board) return;
  const heights = [section, board.previousElementSibling ?? board].map((first) => topOf(board) - topOf(first));
  const height = heights.find((candidate) => candidate < innerHeight * MAX_SHARE_OF_TEXT) ?? 0;
  page.style.setProperty('--siga-above', `${Math.ceil(height)}px`);
}

/** Scrolls to the top of the lesson if that leaves the whole board in sight, and otherwise to the chapter's. */
export function scrollToChapter(lesson: Element, section?: Element): void {
  const board = section?.querySelector('siga-board');
  const fits = !board || board.getBoundingClientRect().bottom - topOf(lesson) <= innerHeight;
  (fits ? lesson : section)?.scrollIntoView();
}

/** The verdict is under the board, and so off the screen if the reader has scrolled only as far as the squares. */
export function showVerdict(board: Element): void {
  const timer = setTimeout(() => {
    const { top, bottom } = board.getBoundingClientRect();
    if (top > 0 && top < innerHeight && bottom > innerHeight) board.scrollIntoView({ block: 'nearest' });
  }, VERDICT_DELAY_MS);
  // A reader who has gone on must not find the board moving under their finger.
  addEventListener('pointerdown', () => clearTimeout(timer), { once: true, capture: true });
}

/**
 * Moves the focus to the start of `page`, where a screen reader finds `text` to say. The text goes when the focus does,
 * so that nobody meets it twice.
 */
export function focusOn(page: Element, text: string): void {
  const start = Object.assign(document.createElement('div'), { tabIndex: -1, role: 'group', ariaLabel: text });
  page.prepend(start);
  start.addEventListener('blur', () => start.remove());
  start.focus({ preventScroll: true });
}

function topOf(element: Element): number {
  return element.getBoundingClientRect().top;
}

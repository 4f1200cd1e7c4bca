import type { Standing } from './visit.js';

export function watchMarkup(lesson: Element, onChange: () => void): void {
  let timer: ReturnType<typeof setTimeout>;
  new MutationObserver(() => {
    clearTimeout(timer);
    // The parser stops at every board, and to read the whole lesson each time would take the square of its length.
    if (document.readyState === 'loading') timer = setTimeout(onChange);
    else onChange();
  }).observe(lesson, { childList: true, subtree: true, attributes: true, characterData: true });
}

/**
 * Shows the open chapter, or on the worksheet all of them, and the children that are no chapters. Assigning them by
 * hand sets no attribute on the page's elements, which morphing would undo and hydration would report.
 */
export function fillSlots(lesson: Element, { section }: Standing, isWorksheet: boolean): void {
  const children = [...lesson.childNodes].filter((node) => node instanceof Element || node instanceof Text);
  const shown = children.filter((node) => isWorksheet || node.nodeName !== 'SECTION' || node === section);
  for (const slot of lesson.shadowRoot?.querySelectorAll('slot') ?? []) {
    const nodes = shown.filter((node) => ((node as Element).slot ?? '') === slot.name);
    const assigned = slot.assignedNodes();
    // To assign the same nodes again would lay them out anew.
    if (nodes.length !== assigned.length || nodes.some((node, index) => node !== assigned[index]))
      slot.assign(...nodes);
  }
}

/** Tells each board whose it is, whether it is shown, and how its task stands. */
export function assignBoards(lesson: Element, { section, tasks, progress }: Standing, scope: string): void {
  const results = new Map(tasks.map(({ board }, place) => [board, progress.tasks[place]]));
  for (const board of lesson.querySelectorAll('siga-board')) {
    const chapter = board.closest('siga-lesson>section');
    board.assign({ scope, isShown: !chapter || chapter === section, task: results.get(board) });
  }
}

import { LitElement, type PropertyValues } from 'lit';
import type { Say } from '../messages/words.js';
import type { Chapter } from '../unit/unit.js';

/** What a part of the builder that edits one chapter is handed. */
export interface ChapterDesk {
  chapter: Chapter;
  say: Say;
  /** Changes the chapter. `news` is told with an offer to undo, and a run `typedInto` one field is undone as one. */
  change(changes: Partial<Chapter>, how?: { news?: string; typedInto?: string }): void;
  /** Runs `work`, and tells the author if it is refused. */
  attempt(work: () => unknown): void;
}

/** The builder is a whole page, and takes that page's styles. */
export class PageElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Parts are drawn with their parent. One that went ahead of it would show its new state beside the old chapter. */
  protected override update(changed: PropertyValues): void {
    super.update(changed);
    for (const part of this.querySelectorAll('*')) if (part instanceof PageElement) part.performUpdate();
  }
}

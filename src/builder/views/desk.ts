import { LitElement } from 'lit';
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
}

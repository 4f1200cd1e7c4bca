import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import type { Annotation } from '../../game/annotation.js';
import type { GameNode } from '../../game/game-node.js';
import { makeMarks, parseMarks } from '../../notation/marks.js';
import type { Say } from '../messages/words.js';
import { succeeds } from '../unit/problem.js';
import { sizeOf } from '../unit/start.js';
import { PageElement } from './desk.js';
import { choiceField, field, holding, valueOf } from './fields.js';
import { nodeName } from './move-tree.js';

const GLYPHS = {
  '': 'glyph-none',
  '!': 'glyph-good',
  '!!': 'glyph-brilliant',
  '!?': 'glyph-interesting',
  '?!': 'glyph-doubtful',
  '?': 'glyph-mistake',
  '??': 'glyph-blunder',
} as const;

type Glyph = keyof typeof GLYPHS;

/** The comment, marks and verdict of one node. */
class Notes extends PageElement {
  static override properties = { node: {}, say: {}, isPupilsTurn: {}, annotate: {}, typed: { state: true } };

  declare node: GameNode;
  declare say: Say;
  /** Whether it is a place in a puzzle where the pupil chooses. */
  declare isPupilsTurn: boolean;
  declare annotate: (annotation: Annotation & { wrong?: string }, typedInto?: string) => void;
  /** What is in the marks' field, while it is the author's own spelling of the node's `marks`, or unreadable. */
  declare private typed?: { text: string; marks: string; isReadable: boolean };
  #marksBeforeTyping = '';

  get #marks(): string {
    return makeMarks(this.node.marks ?? []);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('node');
    if (before && (before.position !== this.node.position || this.typed?.marks !== this.#marks)) {
      this.typed = undefined;
      this.#marksBeforeTyping = this.#marks;
    }
  }

  protected override render(): TemplateResult {
    const { node, say, typed } = this;
    const { comment = '', wrong = '' } = node;
    const isMistyped = typed && !typed.isReadable;
    const commentLabel = node.parent ? say('comment-on', { action: nodeName(node, say) }) : say('comment-start');
    return html`
      ${field(commentLabel, this.#textArea('comment', comment))}
      ${this.isPupilsTurn ? field(say('wrong'), this.#textArea('wrong', wrong)) : ''}
      <div class="fields">
        ${field(
          say('marks'),
          html`<input
            type="text"
            id="marks"
            dir="ltr"
            placeholder="c3 b2-c2 d4=A"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-invalid=${isMistyped ? 'true' : nothing}
            aria-describedby="marks-problem"
            ${holding(typed?.text ?? this.#marks, String)}
            @focus=${() => (this.#marksBeforeTyping = this.#marks)}
            @input=${this.#typeMarks}
          />`,
        )}
        ${choiceField(
          { id: 'glyph', label: say('glyph'), enabled: !!node.action },
          {
            values: Object.keys(GLYPHS) as Glyph[],
            chosen: (node.glyph ?? '') as Glyph,
            nameOf: (glyph) => `${glyph} ${say(GLYPHS[glyph])}`,
          },
          (glyph) => this.annotate({ glyph }),
        )}
      </div>
      <p class="alarm" id="marks-problem" role="status">${isMistyped ? say('bad-marks') : ''}</p>
    `;
  }

  #textArea(name: 'comment' | 'wrong', text: string): TemplateResult {
    return html`<textarea
      id=${name}
      rows="2"
      dir=${text ? 'auto' : nothing}
      autocomplete="off"
      ${holding(text, (typed) => typed.trim())}
      @input=${(event: Event) => this.annotate({ [name]: valueOf(event) }, name)}
    ></textarea>`;
  }

  /** Half of a mistyped mark may read as another one (`c3` of `c3-z9`), so nothing of an unreadable text is kept. */
  #typeMarks(event: Event): void {
    const text = valueOf(event);
    const size = sizeOf(this.node);
    const isReadable = succeeds(() => parseMarks(text, size));
    const marks = isReadable ? makeMarks(parseMarks(text, size)) : this.#marksBeforeTyping;
    this.typed = { text, marks, isReadable };
    if (marks !== this.#marks) this.annotate({ marks }, 'marks');
  }
}

customElements.define('siga-builder-notes', Notes);

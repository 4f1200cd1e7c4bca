import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { scormScript } from 'siga:scripts';
import { download } from '../../element/download.js';
import { taskCodeOf } from '../class/table.js';
import { type Addresses, isOnThisComputer, isUsable } from '../formats/addresses.js';
import { viewerAddress, writeIframe, writeLink } from '../formats/link.js';
import { titleOf, writeSingleFile } from '../formats/page.js';
import { pngOf, svgOf } from '../formats/pictures.js';
import { writeScorm } from '../formats/scorm.js';
import { lessonMarkup, pastedHtml, unitMarkup } from '../formats/write-markup.js';
import { explain } from '../messages/explain.js';
import type { Say } from '../messages/words.js';
import { objectiveId } from '../scorm/standing.js';
import { chapterName } from '../unit/chapter-name.js';
import { type Chapter, type Unit, isTask } from '../unit/unit.js';
import { thumbnail } from './chapter-list.js';
import { PageElement } from './desk.js';
import { fileNameOf } from './downloads.js';
import { button, choiceField, field, holding, valueOf } from './fields.js';
import { lessonScript } from './scripts.js';
import { way, workingCopy } from './way.js';

const OWN_ADDRESSES: Addresses = { script: '../dist/siga-board.js', viewer: 'view.html' };
/** Many mail and chat programs cut a link at about this length. */
const LONG_LINK = 2000;
const PASS_MARKS = [0, 30, 40, 50, 60, 70, 75, 80, 90, 100];

type Output = 'html' | 'link' | 'iframe';

/** Every way to hand out a unit whose chapters are finished. */
class HandOut extends PageElement {
  static override properties = {
    unit: {},
    say: {},
    addresses: {},
    setAddress: {},
    setPassMark: {},
    attempt: {},
    link: { state: true },
    copied: { state: true },
  };

  declare unit: Unit;
  declare say: Say;
  /** As the author typed them. */
  declare addresses: Addresses;
  declare setAddress: (name: keyof Addresses, address: string) => void;
  declare setPassMark: (percentage: number) => void;
  /** Runs `work`, and tells the author if it is refused. */
  declare attempt: (work: () => unknown) => void;
  /** The part of the link from its `#` on. Undefined while it is being packed. */
  declare private link?: string;
  declare private copied?: { output: Output; news: string };

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { unit } = this;
    if (!changed.has('unit')) return;
    this.link = this.copied = undefined;
    void writeLink(unit, '').then((link) => unit === this.unit && (this.link = link));
  }

  protected override render(): TemplateResult {
    const { unit, say } = this;
    const pictures = html`<ul id="pictures">
      ${unit.chapters.map((chapter, at) => this.#picture(chapter, at))}
    </ul>`;
    return html`<div id="publish" aria-busy=${this.link ? nothing : 'true'}>
      <div class="ways">
        ${way('file', say('file'), this.#oneFile())} ${way('school', say('scorm'), this.#package())}
        ${way('printer', say('worksheet'), this.#worksheet())} ${workingCopy(unit, say)}
        ${way('code', say('paste'), this.#pasting())} ${way('link', say('linked'), this.#linking())}
      </div>
      ${unit.chapters.some(({ kind }) => kind !== 'text') ? way('picture', say('pictures'), pictures) : ''}
    </div>`;
  }

  #oneFile(): TemplateResult {
    const { unit, say, attempt } = this;
    const save = (): void =>
      download(`${fileNameOf(unit)}.html`, writeSingleFile(unit, unitMarkup(unit), lessonScript), 'text/html');
    return html`<p>${say('about-file')}</p>
      ${button(say('download-file'), () => attempt(save), { primary: true })}`;
  }

  #package(): TemplateResult {
    const { unit, say, attempt } = this;
    const scripts = { board: lessonScript, scorm: scormScript };
    const save = (): void => download(`${fileNameOf(unit)}-scorm.zip`, writeScorm(unit, scripts), 'application/zip');
    const passMark = choiceField(
      { id: 'pass-mark', label: say('pass-mark') },
      {
        values: [...new Set([...PASS_MARKS, unit.passMark])],
        chosen: unit.passMark,
        nameOf: (mark) => (mark ? `${mark}%` : say('no-pass-mark')),
      },
      this.setPassMark,
    );
    const objectives = unit.chapters.flatMap((chapter, index) => {
      const name = chapterName(chapter, index, say);
      return isTask(chapter) ? html`<li><code>${objectiveId(taskCodeOf(chapter))}</code> <bdi>${name}</bdi></li>` : [];
    });
    const scoring = html`<div class="fields">${passMark}</div>
      <details id="objectives">
        <summary>${say('objectives')}</summary>
        <ul>
          ${objectives}
        </ul>
      </details>`;
    return html`<p>${say('about-scorm')}</p>
      ${objectives.length ? scoring : ''} ${button(say('download-scorm'), () => attempt(save))}`;
  }

  #worksheet(): TemplateResult {
    const { say, attempt } = this;
    return html`<p>${say('about-worksheet')}</p>
      <div class="buttons">
        ${button(say('print'), () => attempt(() => this.#print(false)))}
        ${button(say('print-key'), () => attempt(() => this.#print(true)))}
      </div>`;
  }

  #address(name: keyof Addresses): string {
    return this.addresses[name].trim() || new URL(OWN_ADDRESSES[name], location.href).href;
  }

  #addressField(name: keyof Addresses): TemplateResult {
    const { say } = this;
    const address = this.#address(name);
    const isBad = !isUsable(name, address);
    const note = isBad ? say(`bad-${name}`) : isOnThisComputer(address) ? say(`${name}-local`) : '';
    const onInput = (event: Event): void => {
      this.copied = undefined;
      this.setAddress(name, valueOf(event));
    };
    return html`
      ${field(
        say(`${name}-address`),
        html`<input
          type="text"
          id="${name}-url"
          dir="ltr"
          inputmode="url"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          placeholder=${new URL(OWN_ADDRESSES[name], location.href).href}
          aria-invalid=${isBad ? 'true' : nothing}
          aria-describedby="${name}-note"
          ${holding(this.addresses[name], String)}
          @input=${onInput}
        />`,
      )}
      <p class=${isBad ? 'alarm' : 'hint'} id="${name}-note">${note}</p>
    `;
  }

  #pasting(): TemplateResult {
    const { unit, say } = this;
    const script = this.#address('script');
    let output: TemplateResult;
    try {
      output = this.#output('html', isUsable('script', script) ? pastedHtml(unit, script) : '', 7);
    } catch (error) {
      output = html`<p class="problem">${explain(error, say)}</p>`;
    }
    return html`${this.#addressField('script')}
      <p>${button(say('download-script'), () => download('siga-board.js', lessonScript, 'text/javascript'))}</p>
      ${output}
      <p class="hint">${say('in-wordpress')}</p>`;
  }

  #linking(): TemplateResult {
    const { unit, say } = this;
    const viewer = this.#address('viewer');
    const link = this.link && isUsable('viewer', viewer) ? viewerAddress(viewer) + this.link : '';
    return html`${this.#addressField('viewer')} ${this.#output('link', link, 1)}
    ${link.length > LONG_LINK ? html`<p class="hint">${say('long-link')}</p>` : ''}
    ${this.#output('iframe', link && writeIframe(unit, link, titleOf(unit)), 1)}`;
  }

  #output(output: Output, text: string, rows: number): TemplateResult {
    const { say, copied } = this;
    const area = html`<textarea
      id=${output}
      class="source"
      dir="ltr"
      rows=${rows}
      wrap="off"
      readonly
      .value=${text}
    ></textarea>`;
    return html`${field(say(output), area)}
      <div class="buttons">
        ${button(say(`copy-${output}`), () => this.#copy(output, text), { enabled: !!text })}
        <span class="hint" role="status">${copied?.output === output ? copied.news : ''}</span>
      </div>`;
  }

  async #copy(output: Output, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.copied = { output, news: this.say('copied') };
    } catch {
      // A page on plain HTTP has no clipboard.
      this.querySelector<HTMLTextAreaElement>(`#${output}`)?.select();
      this.copied = { output, news: this.say('copy-by-hand') };
    }
  }

  #picture(chapter: Chapter, index: number): unknown {
    if (chapter.kind === 'text') return '';
    const { unit, say, attempt } = this;
    const name = chapterName(chapter, index, say);
    const fileName = `${fileNameOf(unit)}-${index + 1}`;
    const savers = {
      SVG: () => download(`${fileName}.svg`, svgOf(chapter, unit), 'image/svg+xml'),
      PNG: async () => download(`${fileName}.png`, await pngOf(svgOf(chapter, unit)), 'image/png'),
    };
    return html`<li>
      ${thumbnail(chapter, unit)}<span><bdi>${name}</bdi></span>
      ${Object.entries(savers).map(
        ([format, save]) =>
          html`<button
            type="button"
            aria-label=${say('download-picture', { name, format })}
            @click=${() => attempt(save)}
          >
            ${format}
          </button>`,
      )}
    </li>`;
  }

  /** The lesson prints itself, from a page that holds nothing else. */
  async #print(answers: boolean): Promise<void> {
    const srcdoc = writeSingleFile(this.unit, lessonMarkup(this.unit, { trial: true }), lessonScript);
    const frame = Object.assign(document.createElement('iframe'), { id: 'worksheet', srcdoc, inert: true });
    document.getElementById(frame.id)?.remove();
    await new Promise((resolve) => {
      frame.onload = resolve;
      document.body.append(frame);
    });
    await frame.contentDocument?.querySelector('siga-lesson')?.print({ answers });
  }
}

customElements.define('siga-builder-hand-out', HandOut);

import { type PropertyValues, type TemplateResult, html, nothing } from 'lit';
import { boardScript } from 'siga:board-script';
import { scormScript } from 'siga:scorm-script';
import { type Addresses, isOnThisComputer, isUsable } from '../formats/addresses.js';
import { writeIframe, writeLink } from '../formats/link.js';
import { titleOf, writeSingleFile } from '../formats/page.js';
import { pngOf, svgOf } from '../formats/pictures.js';
import { writeScorm } from '../formats/scorm.js';
import { lessonMarkup, pastedHtml, unitMarkup } from '../formats/write-markup.js';
import { explain } from '../messages/explain.js';
import type { Say } from '../messages/words.js';
import type { Chapter, Unit } from '../unit/unit.js';
import { chapterName, thumbnail } from './chapter-list.js';
import { PageElement } from './desk.js';
import { download, fileNameOf, saveWorkingCopy } from './downloads.js';
import { type Icon, button, field, holding, icon, valueOf } from './fields.js';

const OWN_ADDRESSES: Addresses = { script: '../dist/siga-board.js', viewer: 'view.html' };
/** Many mail and chat programs cut a link at about this length. */
const LONG_LINK = 2000;

type Output = 'html' | 'link' | 'iframe';

/** Every way to hand out a unit whose chapters are finished. */
class HandOut extends PageElement {
  static override properties = {
    unit: {},
    say: {},
    addresses: {},
    setAddress: {},
    attempt: {},
    link: { state: true },
    copied: { state: true },
  };

  declare unit: Unit;
  declare say: Say;
  /** As the author typed them. */
  declare addresses: Addresses;
  declare setAddress: (name: keyof Addresses, address: string) => void;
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
    const { unit, say, attempt } = this;
    const name = fileNameOf(unit);
    const saveFile = (): void =>
      download(`${name}.html`, writeSingleFile(unit, unitMarkup(unit), boardScript), 'text/html');
    const saveScorm = (): void =>
      download(`${name}-scorm.zip`, writeScorm(unit, { board: boardScript, scorm: scormScript }), 'application/zip');
    return html`<div id="publish" aria-busy=${this.link ? nothing : 'true'}>
      <div class="ways">
        ${way('file', say('file'), html`<p>${say('about-file')}</p>${button(say('download-file'), () => attempt(saveFile), { primary: true })}`)}
        ${way('school', say('scorm'), html`<p>${say('about-scorm')}</p>${button(say('download-scorm'), () => attempt(saveScorm))}`)}
        ${way(
          'printer',
          say('worksheet'),
          html`<p>${say('about-worksheet')}</p>
            <div class="buttons">
              ${button(say('print'), () => attempt(() => this.#print(false)))}
              ${button(say('print-key'), () => attempt(() => this.#print(true)))}
            </div>`,
        )}
        ${workingCopy(unit, say)}
      </div>
      <div class="ways">${way('code', say('paste'), this.#pasting())} ${way('link', say('linked'), this.#linking())}</div>
      ${
        unit.chapters.some(({ kind }) => kind !== 'text')
          ? way(
              'picture',
              say('pictures'),
              html`<ul id="pictures">${unit.chapters.map((chapter, index) => this.#picture(chapter, index))}</ul>`,
            )
          : ''
      }
    </div>`;
  }

  #address(name: keyof Addresses): string {
    return this.addresses[name].trim() || new URL(OWN_ADDRESSES[name], location.href).href;
  }

  #addressField(name: keyof Addresses): TemplateResult {
    const { say } = this;
    const address = this.#address(name);
    const isBad = !isUsable(name, address);
    const onInput = (event: Event): void => {
      this.copied = undefined;
      this.setAddress(name, valueOf(event));
    };
    return html`
      ${field(
        say(`${name}-address`),
        html`<input type="text" id="${name}-url" dir="ltr" inputmode="url" autocomplete="off" autocapitalize="off" spellcheck="false"
          placeholder=${new URL(OWN_ADDRESSES[name], location.href).href} aria-invalid=${isBad ? 'true' : nothing}
          aria-describedby="${name}-note" ${holding(this.addresses[name], String)} @input=${onInput}>`,
      )}
      <p class=${isBad ? 'alarm' : 'hint'} id="${name}-note">${isBad ? say(`bad-${name}`) : isOnThisComputer(address) ? say(`${name}-local`) : ''}</p>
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
      <p>${button(say('download-script'), () => download('siga-board.js', boardScript, 'text/javascript'))}</p>
      ${output}`;
  }

  #linking(): TemplateResult {
    const { unit, say } = this;
    const viewer = this.#address('viewer');
    const link = this.link && isUsable('viewer', viewer) ? viewer.split('#')[0] + this.link : '';
    return html`${this.#addressField('viewer')} ${this.#output('link', link, 1)}
      ${link.length > LONG_LINK ? html`<p class="hint">${say('long-link')}</p>` : ''}
      ${this.#output('iframe', link && writeIframe(unit, link, titleOf(unit)), 1)}`;
  }

  #output(output: Output, text: string, rows: number): TemplateResult {
    const { say, copied } = this;
    return html`${field(say(output), html`<textarea id=${output} class="source" dir="ltr" rows=${rows} wrap="off" readonly .value=${text}></textarea>`)}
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
    return html`<li>${thumbnail(chapter, unit)}<span><bdi>${name}</bdi></span>
      ${Object.entries(savers).map(
        ([format, save]) =>
          html`<button type="button" aria-label=${say('download-picture', { name, format })} @click=${() => attempt(save)}>${format}</button>`,
      )}
    </li>`;
  }

  /** The lesson prints itself, from a page that holds nothing else. */
  async #print(answers: boolean): Promise<void> {
    const srcdoc = writeSingleFile(this.unit, lessonMarkup(this.unit, { trial: true }), boardScript);
    const frame = Object.assign(document.createElement('iframe'), { id: 'worksheet', srcdoc, inert: true });
    document.getElementById(frame.id)?.remove();
    await new Promise((resolve) => {
      frame.onload = resolve;
      document.body.append(frame);
    });
    await frame.contentDocument?.querySelector('siga-lesson')?.print({ answers });
  }
}

function way(sign: Icon, title: string, content: TemplateResult): TemplateResult {
  return html`<section class="sheet way"><h2>${icon(sign)} ${title}</h2>${content}</section>`;
}

/** The one way out for a unit that is not finished. */
export function workingCopy(unit: Unit, say: Say): TemplateResult {
  const save = button(say('save-working-copy'), () => saveWorkingCopy(unit));
  return way('copy', say('working-copy'), html`<p>${say('about-working-copy')}</p>${save}`);
}

customElements.define('siga-builder-hand-out', HandOut);

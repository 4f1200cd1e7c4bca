import { type TemplateResult, html, nothing } from 'lit';
import { encode } from 'uqr';
import type { MessageKey, Words } from '../words.js';
import { button } from './controls.js';

/** A longer link makes a code too fine for a phone to read from another. */
const MAX_CODE_LENGTH = 1000;

/** What became of the last press of Copy. */
export interface Copying {
  link: string;
  isDone: boolean;
}

export interface Sharing {
  copying?: Copying;
  copy(link: string): void;
}

export function copyButton(link: string, { copying, copy }: Sharing, { say }: Words): TemplateResult {
  const isCopied = copying?.link === link && copying.isDone;
  return html`<button part="button" type="button" name="copy-link" class="primary" @click=${() => copy(link)}>
    ${say(isCopied ? 'copied' : 'copy-link')}
  </button>`;
}

/** A link as text and as a QR code. `hasCopy` is false where a Copy button is already in sight. */
export function linkView(
  link: string,
  about: MessageKey,
  sharing: Sharing,
  words: Words,
  hasCopy = true,
): TemplateResult {
  const { say } = words;
  const { copying } = sharing;
  // Closing the browser's share sheet rejects.
  const share = (): unknown => navigator.share({ url: link }).catch(() => undefined);
  return html`<p>${say(copying?.link === link && !copying.isDone ? 'copy-by-hand' : about)}</p>
    <div class="row">
      <input
        name="link"
        readonly
        dir="ltr"
        aria-label=${say('link')}
        .value=${link}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      />
      ${hasCopy ? copyButton(link, sharing, words) : nothing}
      ${'share' in navigator ? button('share', share, words) : nothing}
    </div>
    ${link.length > MAX_CODE_LENGTH ? nothing : codeView(link, say('qr-code'))}`;
}

function codeView(link: string, label: string): TemplateResult {
  const { size, data } = encode(link, { border: 4 });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return html`<svg class="code" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
    <rect width=${size} height=${size} fill="#fff"></rect>
    <path d=${path} fill="#000"></path>
  </svg>`;
}

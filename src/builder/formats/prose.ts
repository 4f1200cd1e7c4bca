import markdownIt from 'markdown-it';
import { escapeHtml } from '../../markdown/board-html.js';

export const WEB_ADDRESS = /^https?:\/\//i;
export const MEDIA = 'img, video, audio, iframe, object, embed, svg, canvas';

// Whatever is not switched on here, raw HTML and images included, stays the text that was typed.
const markdown = markdownIt('zero', { breaks: true, linkify: true }).enable([
  'list',
  'newline',
  'escape',
  'emphasis',
  'link',
  'autolink',
  'linkify',
]);
markdown.validateLink = (address) => WEB_ADDRESS.test(address);
markdown.linkify.set({ fuzzyLink: false });
markdown.renderer.rules.text = (tokens, index) => escapeHtml(tokens[index].content);
// A new tab keeps the pupil's place, and a school's platform shows a unit in a frame that most sites refuse.
markdown.renderer.rules.link_open = (tokens, index) =>
  `<a href="${escapeHtml(String(tokens[index].attrGet('href')))}" target="_blank" rel="noopener">`;

/** A chapter's text as HTML, on one line: blogs turn line breaks into tags. */
export function proseHtml(text: string): string {
  return markdown.render(text).replaceAll('\n', '');
}

/** The Markdown for prose that someone wrote or changed as HTML. What Markdown here cannot say is left as its words. */
export function proseOf(nodes: readonly Node[]): string {
  return nodes
    .map(markdownOf)
    .join('')
    .replace(/ *\n\n\s*/g, '\n\n')
    .trim();
}

function markdownOf(node: Node): string {
  if (node instanceof Text) return literal(node.data);
  if (!(node instanceof Element) || node.matches('script, noscript, style, template, button')) return '';
  if (node.matches(MEDIA)) return standInFor(node);
  if (node.matches('ul, ol')) {
    const items = [...node.children].map(
      (item, index) => `${node.matches('ol') ? `${index + 1}.` : '-'} ${proseOf([item]).replace(/\n+/g, '\n   ')}`,
    );
    return `\n\n${items.join('\n')}\n\n`;
  }
  const inside = [...node.childNodes].map(markdownOf).join('');
  const between = (before: string, after: string): string =>
    inside.replace(/\S(.*\S)?/s, (words) => before + words + after);
  const address = node.getAttribute('href') ?? '';
  if (node.matches('br')) return '\n';
  if (node.matches(':is(td, th):not(:last-child)')) return `${inside.trim()} · `;
  if (node.matches('em, i')) return between('*', '*');
  if (node.matches('strong, b')) return between('**', '**');
  if (node.matches('a') && WEB_ADDRESS.test(address)) return between('[', `](<${address}>)`);
  if (node.matches('h1, h2, h3, h4, h5, h6')) return `\n\n${between('**', '**')}\n\n`;
  return node.matches('p, div, blockquote, pre, tr, dt, dd, figure, figcaption, summary')
    ? `\n\n${inside}\n\n`
    : inside;
}

/** A unit loads nothing from elsewhere, so a picture becomes its description, and a link if it is on the web. */
function standInFor(media: Element): string {
  const address = media.getAttribute('src') ?? '';
  const words = literal(media.getAttribute('alt') ?? media.getAttribute('title') ?? '').trim();
  const canLink = WEB_ADDRESS.test(address) && !media.closest('a');
  return canLink ? `[${words || literal(address)}](<${address}>)` : words;
}

/** The Markdown that reads as `text`. */
export function literal(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\*_[\]]/g, '\\$&');
}

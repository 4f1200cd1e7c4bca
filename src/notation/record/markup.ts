// What blog editors do to a text.
import { HTML, pattern } from './words.js';

const HTML_TAGS = pattern(HTML, 'g');
const MARKUP = /\r\n?|<\/?(?:p|br)(?:\s[^<>]*|\/)?>(?:\r\n?|\n)?|&(#?\w+);/gi;

const ENTITIES = new Map(
  (
    'amp& lt< gt> quot" apos\' nbsp\u00a0 ndash– mdash— minus− times× rarr→ hellip… ' +
    'lsquo‘ rsquo’ ldquo“ rdquo” bdquo„ laquo« raquo» oacuteó'
  )
    .split(' ')
    .map((entry) => [entry.slice(0, -1), entry.slice(-1)]),
);

function replacementFor(markup: string, entity?: string): string {
  if (!entity) return '\n';
  const code = entity[0] === '#' ? Number(`0${entity.slice(1)}`) : NaN;
  return code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES.get(entity) ?? markup);
}

/** `<p>`, `<br>` and every line end become `\n`, and entities their characters. */
export function stripMarkup(source: string): string {
  return source.replace(MARKUP, replacementFor);
}

/** Where rising offsets into the stripped text lie in the source, which is what its author sees. */
export function offsetsInSource(source: string, offsets: number[]): number[] {
  const markups = source.matchAll(MARKUP);
  let markup = markups.next().value;
  let shift = 0;
  return offsets.map((offset) => {
    for (; markup && markup.index < offset + shift; markup = markups.next().value)
      shift += markup[0].length - replacementFor(markup[0], markup[1]).length;
    return offset + shift;
  });
}

/** Free words, less the HTML tags among them. */
export function withoutHtml(text: string): string {
  return text.replace(HTML_TAGS(), '');
}

import { escapeHtml } from '../../markdown/board-html.js';
import { speaking } from '../messages/words.js';
import { withinLimit } from '../unit/limits.js';
import { type Unit, directionOf, nameOf } from '../unit/unit.js';
import { openTag } from './tags.js';

/** For a page that holds a unit and nothing else. The viewer has it too. */
export const PAGE_STYLE = `
:root { color-scheme: light dark; background: #fbf6ec; color: #2b2118; font: 1.0625rem/1.55 system-ui, sans-serif; }
body { max-width: 50rem; margin: 0 auto; padding: 1rem 0.75rem 2rem; overflow-wrap: break-word; }
h1, h2 { font-family: 'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Georgia, serif; line-height: 1.2; }
h1 { margin: 0.2em 0 0.5em; font-size: clamp(1.5rem, 5vw, 2.1rem); }
h2 { margin: 0.8em 0 0.4em; font-size: 1.35rem; }
a { color: #a0401a; }
siga-board { width: 100%; max-width: 28rem; margin-inline: auto; }
.warning { padding: 0.6rem 0.8rem; border-inline-start: 4px solid #a0401a; background: #a0401a18; }
@media screen and (min-width: 46rem) { section siga-board:not([mode='diagram']) { max-width: none; } }
@media screen and (prefers-color-scheme: dark) { :root { background: #1b1714; color: #f0e7d8; } a { color: #f0a56e; } }
@media print { :root { background: none; color: #000; font-size: 11pt; } body { max-width: none; padding: 0; } }
`;

/** A whole page around `body`, which is the unit's markup and its scripts. Throws if it could not be opened again. */
export function writePage(unit: Unit, body: string): string {
  const { language } = unit;
  return withinLimit(`<!doctype html>
${openTag('html', { lang: language, dir: directionOf(language) })}
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(titleOf(unit))}</title>
<link rel="icon" href="data:,">
<style>${PAGE_STYLE}</style>
</head>
<body>
${body}
</body>
</html>
`);
}

/** What readers know the unit by. */
export function titleOf(unit: Unit): string {
  return nameOf(unit) || speaking(unit.language)('a-lesson');
}

/** One file that needs nothing else. `script` is the text of all its scripts. */
export function writeSingleFile(unit: Unit, markup: string, script: string): string {
  // These would end the element, or keep its end tag from ending it. Minified code has them only in strings
  // and patterns.
  const inline = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  return writePage(unit, `<main>\n${markup}\n</main>\n<script>${inline}</script>`);
}

/**
 * The heights of what a board has around its squares, in em of its panel's font. The element's own styles use them too.
 */
export const HEIGHTS =
  '--seat:2.1em;--now:3.3em;--bar:3.3em;--notes:5.6em;--short-notes:4.1em;--tall-notes:6.9em;--moves:4em;--meter:1.1em';

const WAITING = 'siga-board:not(:defined)';
const FRAMED = `${WAITING}:where(:not([mode=diagram],[controls=none]))`;

/**
 * Keeps a board's place until the script has run, and hides its record meanwhile. It has no sign that HTML would
 * escape, so it may stand in any `<style>`.
 */
export const PLACE_CSS = [
  '@media (scripting:enabled){',
  `${WAITING}{${HEIGHTS};display:block;position:relative;width:440px;max-width:100%;container-type:inline-size;`,
  'font-size:0;--panel:var(--short-notes) + var(--moves);--caption:0em;--judged:0em;',
  '--room:(2*var(--seat) + var(--now) + var(--bar) + var(--panel) + var(--judged))}',
  `${WAITING}:is([mode=puzzle],[controls=minimal],[hide~=moves]){--panel:var(--notes)}`,
  `${WAITING}[mode=analysis]{--panel:var(--tall-notes) + var(--moves)}`,
  `${WAITING}:is([mode=edit],[mode=analysis][controls=minimal]){--panel:var(--tall-notes)}`,
  `${WAITING}[evaluation=shown]{--judged:var(--meter)}`,
  `${WAITING}:is([caption],[src],[record*=Title],:has([slot=caption])){--caption:1.3em}`,
  `${WAITING}::before{content:open-quote;display:block;visibility:hidden;font-size:.9rem;`,
  'height:calc(100cqw + var(--room) + var(--caption))}',
  // The element's own rules for a phone, upright and on its side.
  `@media screen and (max-width:500px){${FRAMED}::before{height:calc(var(--room) + var(--caption) + `,
  'min(100cqw,max(240px,100svh - var(--room) + var(--judged) - 3.5em)))}}',
  `@container (min-width:680px){${FRAMED}::before{`,
  'height:calc(min(var(--squares,60cqw - 12px),100cqw - 320px) + var(--caption) + var(--judged))}}',
  '@media screen and (max-height:500px) and (min-width:700px){',
  `${FRAMED}{width:700px;--squares:max(240px,100svh - 56px)}}`,
  `${WAITING}:is([mode=diagram],[controls=none])::before{height:calc(100cqw + .4em + var(--caption))}`,
  `${WAITING} [slot=fallback]{position:absolute;inset:0;font-size:1rem}`,
  '}',
].join('');

// Shows the unit or the board in the page's address. Anyone can write such a link, so it is read as data.
import { PLACE_CSS } from '../picture/place.js';
import { boardAttributesOf, fragmentOf, looksCutShort, unpackUnit } from './formats/link.js';
import { PAGE_STYLE, titleOf } from './formats/page.js';
import { unitMarkup } from './formats/write-markup.js';
import { showHandInCodes } from './hand-in-code/show.js';
import { explain } from './messages/explain.js';
import { speaking } from './messages/words.js';
import { canBeShown } from './unit/obstacles.js';
import { Problem } from './unit/problem.js';
import { checkBoards } from './unit/start.js';
import { type Unit, directionOf, languageOf } from './unit/unit.js';

/** In a frame it is a light card, which can be read on any page, until that page tells its colours. */
const FRAMED_STYLE = `
:root.framed { color-scheme: light; background: #fbf6ec; color: #2b2118; }
.framed body { padding: 0.5rem; }
.framed a { color: inherit; }
.framed main { display: flow-root; }
`;

const root = document.documentElement;
const place = document.getElementById('lesson') as HTMLElement;
const heading = document.querySelector('h1') as HTMLElement;
const readersLanguage = languageOf(navigator.language);
const say = speaking(readersLanguage);

function warning(text: string): HTMLElement {
  const words = { textContent: text, lang: readersLanguage, dir: directionOf(readersLanguage) };
  const paragraph = Object.assign(document.createElement('p'), { className: 'warning', ...words });
  paragraph.setAttribute('role', 'alert');
  return paragraph;
}

function name(title: string, isShownByUnit: boolean): void {
  document.title = heading.textContent = title;
  heading.hidden = isShownByUnit;
}

function showUnit(unit: Unit): void {
  if (!unit.chapters.every(canBeShown)) throw new Problem('problem-unfinished');
  Object.assign(root, { lang: unit.language, dir: directionOf(unit.language) });
  name(titleOf(unit), !!unit.title);
  place.innerHTML = unitMarkup(unit);
}

function showBoard(attributes: Record<string, string>): void {
  const board = document.createElement('siga-board');
  for (const [attribute, value] of Object.entries(attributes)) board.setAttribute(attribute, value);
  name(attributes.caption || say('a-lesson'), false);
  place.replaceChildren(...(looksCutShort(attributes) ? [warning(say('maybe-cut-short'))] : []), board);
}

async function show(): Promise<void> {
  const { hash } = location;
  const fragment = fragmentOf(hash);
  const packed = fragment.get('unit');
  const attributes = boardAttributesOf(fragment);
  try {
    const unit = packed === null ? undefined : checkBoards(await unpackUnit(packed));
    if (hash !== location.hash) return;
    if (unit) showUnit(unit);
    else if (attributes) showBoard(attributes);
    else place.replaceChildren(warning(say('no-lesson')));
  } catch (error) {
    place.replaceChildren(warning(explain(error, say)));
  }
}

/** Answers the `onload` of the iframe that the builder writes. */
function joinPage({ source, data }: MessageEvent): void {
  if (source !== parent || typeof data?.sigaColour !== 'string') return;
  // A frame is see-through only while its colour scheme is that of its element.
  Object.assign(root.style, { background: 'none', color: data.sigaColour, colorScheme: data.sigaScheme });
  const tellHeight = (): void => parent.postMessage({ sigaHeight: Math.ceil(document.body.offsetHeight) + 1 }, '*');
  new ResizeObserver(tellHeight).observe(document.body);
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(PLACE_CSS + PAGE_STYLE + FRAMED_STYLE);
document.adoptedStyleSheets = [sheet];
root.classList.toggle('framed', parent !== window);
addEventListener('message', joinPage);
addEventListener('hashchange', show);
showHandInCodes();
void show();

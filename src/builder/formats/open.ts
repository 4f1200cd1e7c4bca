import { decodeText } from '../../notation/decode-text.js';
import { parsePosition } from '../../notation/positions.js';
import { handInsIn } from '../class/find-hand-ins.js';
import { fieldsOf, parseJson, readJson, toUnit } from '../unit/json.js';
import { assertBytes, withinLimit } from '../unit/limits.js';
import { Problem, readingBoard, succeeds } from '../unit/problem.js';
import { checkBoards } from '../unit/start.js';
import type { Language, Unit } from '../unit/unit.js';
import { readFirstDraft } from './first-draft.js';
import { boardAttributesOf, fragmentOf, looksCutShort, unpackUnit } from './link.js';
import type { Opening } from './opening.js';
import { readBoard } from './read-board.js';
import { parseHtml, readMarkup } from './read-markup.js';
import { readRecords } from './read-records.js';
import { START_PAGE } from './scorm.js';
import { isZip, unzip } from './unzip.js';

const UNIT_TAG = /<(siga-board|siga-lesson|iframe|html)[\s>]/i;

/** The unit in a file of any kind that the builder opens. `language` is for what names none. */
export async function openFile(file: Blob, language: Language): Promise<Opening> {
  assertBytes(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isZip(bytes)) return openText(decodeText(bytes), language);
  // A package that was unpacked and zipped again has its files in a folder.
  const page = [...unzip(bytes)].find(([name]) => name.split('/').at(-1) === START_PAGE)?.[1];
  if (!page) throw new Problem('problem-unknown');
  return checked(readMarkup(parseHtml(decodeText(new Uint8Array(await page.arrayBuffer()))), language));
}

/** The unit in a working copy, HTML, an iframe, a link, a position or any number of records. */
export async function openText(text: string, language: Language): Promise<Opening> {
  return checked(await readText(withinLimit(text), language));
}

function checked(opening: Opening): Opening {
  return { ...opening, unit: checkBoards(opening.unit) };
}

function whole(unit: Unit): Opening {
  return { unit, losses: [] };
}

async function readText(text: string, language: Language): Promise<Opening> {
  if (!text.trim()) throw new Problem('problem-empty');
  if (/^\s*\{\s*"\w+"\s*:/.test(text)) return readWorkingCopy(text, language);
  // An e-mail may break a long link over lines.
  if (/^\s*(\S*#)(unit|mode|record|position)=/.test(text))
    return whole(await readLink(text.replace(/\s/g, ''), language));
  // A record's comments may speak of tags.
  if (UNIT_TAG.test(/^\s*</.test(text) ? text : text.replace(/\{[^{}]*\}/g, ''))) {
    const page = parseHtml(text);
    const frame = !page.querySelector('siga-board, siga-lesson') && page.querySelector('iframe[src*="#"]');
    return frame ? whole(await readLink(frame.getAttribute('src') as string, language)) : readMarkup(page, language);
  }
  if (handInsIn(text).length) throw new Problem('problem-hand-in');
  if (succeeds(() => parsePosition(text)))
    return whole(toUnit({ language, chapters: [readBoard({ mode: 'diagram', position: text })] }));
  return readRecords(text, language);
}

function readWorkingCopy(text: string, language: Language): Opening {
  const { root, handIns } = fieldsOf(parseJson(text));
  if (root) return whole(readFirstDraft(text, language).unit);
  const lines = Array.isArray(handIns) && handInsIn(handIns.join('\n')).map(({ line }) => line);
  return { ...whole(readJson(text)), ...(lines && { handIns: lines }) };
}

function readLink(link: string, language: Language): Unit | Promise<Unit> {
  const fragment = fragmentOf(link);
  const packed = fragment.get('unit');
  if (packed !== null) return unpackUnit(packed);
  const attributes = boardAttributesOf(fragment);
  if (!attributes || looksCutShort(attributes)) throw new Problem('problem-cut-short');
  return toUnit({ language, theme: attributes.theme, chapters: [readingBoard(1, () => readBoard(attributes))] });
}

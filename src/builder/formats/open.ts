import { splitRecords } from '../../engine.js';
import { parsePosition } from '../../notation/positions.js';
import { fieldsOf, parseJson, readJson, toUnit } from '../unit/json.js';
import { assertBytes, assertChapterCount, withinLimit } from '../unit/limits.js';
import { Problem, readingBoard, succeeds } from '../unit/problem.js';
import { checkBoards } from '../unit/start.js';
import { type Chapter, type Language, type Unit, blankUnit } from '../unit/unit.js';
import { readFirstDraft } from './first-draft.js';
import { boardAttributesOf, fragmentOf, looksCutShort, unpackUnit } from './link.js';
import { readBoard, readRecord } from './read-board.js';
import { parseHtml, readMarkup } from './read-markup.js';
import { START_PAGE } from './scorm.js';
import { isZip, unzip } from './unzip.js';

const UNIT_TAG = /<(siga-board|siga-lesson|iframe|html)[\s>]/i;

/** The unit in a file of any kind that the builder opens. `language` is for what names none. */
export async function openFile(file: Blob, language: Language): Promise<Unit> {
  assertBytes(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isZip(bytes)) return openText(textOf(bytes), language);
  // A package that was unpacked and zipped again has its files in a folder.
  const page = [...unzip(bytes)].find(([name]) => name.split('/').at(-1) === START_PAGE)?.[1];
  if (!page) throw new Problem('problem-unknown');
  return checkBoards(readMarkup(parseHtml(await page.text()), language));
}

/** The unit in a working copy, HTML, an iframe, a link, a position or any number of records. */
export async function openText(text: string, language: Language): Promise<Unit> {
  return checkBoards(await readText(withinLimit(text), language));
}

function readText(text: string, language: Language): Unit | Promise<Unit> {
  const unitOf = (chapters: Chapter[]): Unit => toUnit({ ...blankUnit(language), chapters });
  if (!text.trim()) throw new Problem('problem-empty');
  if (/^\s*\{\s*"\w+"\s*:/.test(text))
    return 'root' in fieldsOf(parseJson(text)) ? readFirstDraft(text, language).unit : readJson(text);
  // An e-mail may break a long link over lines.
  if (/^\s*(\S*#)(unit|mode|record|position)=/.test(text)) return readLink(text.replace(/\s/g, ''), language);
  // A record's comments may speak of tags.
  if (UNIT_TAG.test(/^\s*</.test(text) ? text : text.replace(/\{[^{}]*\}/g, ''))) {
    const page = parseHtml(text);
    const frame = !page.querySelector('siga-board, siga-lesson') && page.querySelector('iframe[src*="#"]');
    return frame ? readLink(frame.getAttribute('src') as string, language) : readMarkup(page, language);
  }
  if (succeeds(() => parsePosition(text))) return unitOf([readBoard({ mode: 'diagram', position: text })]);
  const records = splitRecords(text);
  assertChapterCount(records.length);
  return unitOf(records.map((record, index) => readingBoard(index + 1, () => readRecord(record))));
}

function readLink(link: string, language: Language): Unit | Promise<Unit> {
  const fragment = fragmentOf(link);
  const packed = fragment.get('unit');
  if (packed !== null) return unpackUnit(packed);
  const attributes = boardAttributesOf(fragment);
  if (!attributes || looksCutShort(attributes)) throw new Problem('problem-cut-short');
  const chapter = readingBoard(1, () => readBoard(attributes));
  return toUnit({ ...blankUnit(language), theme: attributes.theme ?? 'sand', chapters: [chapter] });
}

/** Notepad's "Unicode" is UTF-16 with a byte order mark. Any other encoding would garble a teacher's letters in silence. */
function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8', { fatal: true }).decode(
      bytes,
    );
  } catch {
    throw new Problem('problem-encoding');
  }
}

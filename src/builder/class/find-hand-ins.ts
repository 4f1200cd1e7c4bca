import { codeOf } from '../../lesson/hand-in.js';
import { tidyName } from '../../lesson/pupil-name.js';
import { RESULT, type Results, readResults } from './results.js';

/** A pupil's line, as it was read. */
export interface ReadHandIn {
  /** The line as the lesson wrote it. */
  line: string;
  /** The code of the unit's id. */
  unit: string;
  pupil: string;
  time: number;
  results: Results;
}

interface Found {
  /** Where in the text it starts, from 1. */
  lineNumber: number;
  /** Left out if it is damaged. */
  handIn?: ReadHandIn;
  /** Whose it seems to be, or ''. */
  pupil: string;
}

/** A line's start, or the end of one that may have lost its start. */
const TRACE = new RegExp(`SIGA\\d+-|-${RESULT}-END`, 'g');
/** These two match without hyphens, since programs add some and drop some where they wrap a line. */
const NAME = /^SIGA1U(.{7})P((?:[0-9A-F]{2})*)T/;
const WHOLE = new RegExp(`${NAME.source}(.{1,9}?)((?:${RESULT})*)END(.{7})`);

/** Every hand-in in a chat or a mail thread, however it was wrapped, quoted or emphasised. */
export function findHandIns(text: string): Found[] {
  const rows = text.split(/\r\n?|\n/).map((row) =>
    row
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/[^a-z\d-]/gi, '')
      .toUpperCase(),
  );
  const signs = rows.join('');
  const traces = [...signs.matchAll(TRACE)];
  const isStart = (index: number): boolean => !!traces[index]?.[0].startsWith('SIGA');
  const lineNumberAt = lineCounter(rows);
  return traces.flatMap(({ index: at }, index): Found[] => {
    if (!isStart(index)) return isStart(index - 1) ? [] : [{ lineNumber: lineNumberAt(at), pupil: '' }];
    const next = traces[isStart(index + 1) ? index + 1 : index + 2];
    const piece = signs.slice(at, next?.index).replaceAll('-', '');
    return [{ lineNumber: lineNumberAt(at), handIn: readHandIn(piece), pupil: nameOf(NAME.exec(piece)?.[2] ?? '') }];
  });
}

/** Only those that are whole. */
export function handInsIn(text: string): ReadHandIn[] {
  return findHandIns(text).flatMap(({ handIn }) => handIn ?? []);
}

function readHandIn(piece: string): ReadHandIn | undefined {
  const [, unit, name, time, results, checksum] = WHOLE.exec(piece) ?? [];
  if (!checksum) return undefined;
  const body = ['SIGA1', `U${unit}`, `P${name}`, `T${time}`, ...(results.match(/.{12}/g) ?? [])].join('-');
  if (codeOf(body) !== checksum) return undefined;
  const line = `${body}-END${checksum}`;
  return { line, unit, pupil: nameOf(name), time: parseInt(time, 36), results: readResults(results) };
}

function nameOf(hex: string): string {
  return tidyName(new TextDecoder().decode(Uint8Array.from(hex.match(/../g) ?? [], (byte) => parseInt(byte, 16))));
}

/** Gives the number of the row that holds an offset into the joined rows. Offsets must be asked for in order. */
function lineCounter(rows: string[]): (offset: number) => number {
  let count = 0;
  let end = 0;
  return (offset) => {
    while (end <= offset) end += rows[count++].length;
    return count;
  };
}

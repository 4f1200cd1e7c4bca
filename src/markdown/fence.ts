import { Game } from '../game/game.js';
import { chosenRecord, openRecord } from '../game/open-record.js';
import { parsePosition } from '../notation/positions.js';
import { type Settings, readSettings } from '../notation/settings.js';
import { SigaError } from '../notation/siga-error.js';
import { type PictureOptions, readDiagram } from '../picture/diagram.js';
import { drawPicture } from '../picture/draw.js';
import { boardHtml } from './board-html.js';
import { readAttributes } from './fence-info.js';

/** A fenced block of a Markdown file. */
export interface Fence {
  /** What follows the opening backticks. */
  info: string;
  body: string;
  /** Where the opening backticks stand: the line, from 1, and the file if it is known. Asked only of a bad fence. */
  locate(): { line: number; file?: string };
}

/** A fence as a `<siga-board>` with its picture. What the board would refuse is refused, at its line in the file. */
export function fenceToHtml({ info, body, locate }: Fence): string {
  try {
    return renderBoard(readAttributes(info), body.replace(/\r\n?/g, '\n'));
  } catch (error) {
    if (!(error instanceof SigaError)) throw error;
    const { line, file } = locate();
    const isInBody = error.code === 'bad-record' && body.trim();
    const faultLine = line + (isInBody ? (error.line ?? 0) : 0);
    const place = `${file ? `${file}, line` : 'Line'} ${faultLine}`;
    throw new SigaError(error.code, `${place}: ${error.message}`, { line: faultLine });
  }
}

function renderBoard(given: Record<string, string>, body: string): string {
  const { settings, error } = readSettings(given);
  if (error) throw error;
  if (body.trim() && (given.record || given.src))
    throw new SigaError('bad-attribute', 'A fence that holds a record cannot have a record or src attribute too');
  const attributes = !given.position && isPosition(body) ? { ...given, position: body.trim() } : given;
  const record = attributes === given && body.trim() ? body : (given.record ?? '');
  // Only the reader's browser fetches a `src`, so there is nothing to draw.
  if (given.src && !record) return boardHtml({ attributes, caption: given.caption });

  const options = { ...attributes, record: chosenRecord(record, given.game) } as PictureOptions;
  assertPlayable(settings.mode, options);
  const picture = readDiagram({ ...options, ply: openingPly(settings.mode, options.ply) });
  // As HTML, the caption is set in the page's own type, as the board's will be.
  return boardHtml({
    attributes,
    record,
    picture: drawPicture({ ...picture, caption: '' }),
    caption: picture.caption,
  });
}

function isPosition(text: string): boolean {
  try {
    parsePosition(text);
    return true;
  } catch {
    return false;
  }
}

function assertPlayable(mode: Settings['mode'], { record = '', ...options }: PictureOptions): void {
  if (mode === 'puzzle' && !openRecord(record, options).state.ply)
    throw new SigaError('bad-record', 'A puzzle needs a record whose main line is the solution');
  if (mode !== 'diagram' && mode !== 'edit' && !record) new Game(options);
}

function openingPly(mode: Settings['mode'], given: PictureOptions['ply']): PictureOptions['ply'] {
  if (mode === 'puzzle') return 0;
  if (mode === 'replay' || mode === 'analysis') return given || 0;
  return mode === 'diagram' ? given : 'end';
}

import { readJson, writeJson } from '../unit/json.js';
import { assertBytes } from '../unit/limits.js';
import { Problem } from '../unit/problem.js';
import { type Unit, isSingleBoard } from '../unit/unit.js';
import { inAscii, openTag } from './tags.js';

/** What a link that names one board may set: attributes that fetch and store nothing. */
const BOARD_ATTRIBUTES = ['mode', 'record', 'position', 'rules', 'marks', 'caption', 'theme'];

/**
 * Tells the viewer the page's colours, and takes the height that it answers with. It is an attribute because a site
 * that strips a script element shows its text.
 */
const FIT_FRAME = [
  'var frame=this,style=getComputedStyle(frame);',
  "window.addEventListener('message',function(event){",
  "if(event.source==frame.contentWindow)if(event.data.sigaHeight)frame.style.height=event.data.sigaHeight+'px'});",
  "frame.contentWindow.postMessage({sigaColour:style.color,sigaScheme:style.colorScheme},'*')",
].join('');

/** The room under a single board, for a site that strips {@link FIT_FRAME} too. */
const PANEL_HEIGHTS = { text: 0, diagram: 60, replay: 380, puzzle: 280, game: 360 };

/**
 * A link to `viewer` that holds the whole unit. The checksum that ends zlib's format shows up a link that
 * was cut short.
 */
export async function writeLink(unit: Unit, viewer: string): Promise<string> {
  const stream = new Blob([writeJson(unit)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${viewerAddress(viewer)}#unit=${safeInChats(packed)}&v=1`;
}

/** The part of a link before its `#`. */
export function viewerAddress(viewer: string): string {
  return viewer.split('#')[0].replace(/(?<=\w\/.*)[_*~]/g, escaped);
}

/** Markdown takes underscores for emphasis, and smart punctuation makes one dash of two. */
function safeInChats(base64url: string): string {
  return base64url.replace(/_|-(?=-)/g, escaped);
}

function escaped(sign: string): string {
  return `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
}

export function writeIframe(unit: Unit, link: string, title: string): string {
  const style = isSingleBoard(unit)
    ? `max-width: 456px; height: calc(min(100vw, 456px) + ${PANEL_HEIGHTS[unit.chapters[0].kind]}px)`
    : 'max-width: 60rem; height: 90vh';
  const attributes = { src: link, title, style: `width: 100%; ${style}; border: 0; border-radius: 12px` };
  return inAscii(`${openTag('iframe', { ...attributes, onload: FIT_FRAME })}</iframe>`);
}

/** The part of a link after its `#`. */
export function fragmentOf(link: string): URLSearchParams {
  return new URLSearchParams(link.slice(link.indexOf('#') + 1));
}

/** Reads the `unit` of a link's fragment. */
export async function unpackUnit(packed: string): Promise<Unit> {
  const pieces: BlobPart[] = [];
  let length = 0;
  const collect = (piece: Uint8Array<ArrayBuffer>): void => {
    assertBytes((length += piece.length));
    pieces.push(piece);
  };
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    await inSlices(bytes)
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeTo(new WritableStream({ write: collect }));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('problem-cut-short');
  }
  return readJson(await new Blob(pieces).text());
}

/** A browser unpacks all of a piece before it hands any on, so the pieces are kept small. */
function inSlices(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull: (stream) => (at < bytes.length ? stream.enqueue(bytes.subarray(at, (at += 4096))) : stream.close()),
  });
}

/** The attributes of a link that names one board, as in `#mode=replay&record=…`. Undefined if it names none. */
export function boardAttributesOf(fragment: URLSearchParams): Record<string, string> | undefined {
  if (!fragment.get('record') && !fragment.get('position')) return undefined;
  return Object.fromEntries([...fragment].filter(([name]) => BOARD_ATTRIBUTES.includes(name)));
}

/**
 * Such a link has no checksum, but the engine's writer opens a record with these tags and ends it with a
 * line break.
 */
export function looksCutShort({ record = '' }: Record<string, string>): boolean {
  return /^\[Size "\d"\]\n/.test(record) && !record.endsWith('\n');
}

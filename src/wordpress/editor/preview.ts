import type { ReactElement, ReactNode } from 'react';
import { BOARD_ATTRIBUTES } from '../../markdown/board-attributes.js';
import { type Board, type FormProps, toStored } from './attributes.js';
import { ServerSideRender, h, language, site, useEffect, useRef, useState } from './wordpress.js';

/** What a visitor will see. */
export function Preview({ board }: { board: Board }): ReactElement {
  return h(WithBoardScript, null, contentOf(board));
}

/** A board on which the writer sets up stones and marks. */
export function SetUp({ board, change }: FormProps): ReactElement {
  // A board that was told its own new position would start over, and forget the tool in hand.
  const { size, rules, position, marks, theme, orientation } = board;
  const [start] = useState({ position, marks });
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    ref.current?.addEventListener(
      'siga-edit',
      ({ detail }) => change({ position: detail.position, marks: detail.marks }),
      listening,
    );
    return () => listening.abort();
  });
  return h(WithBoardScript, null, h('siga-board', { ref, mode: 'edit', size, rules, theme, orientation, ...start }));
}

function contentOf(board: Board): ReactElement {
  const { mode, lesson } = board;
  // Someone else may have written the lesson's HTML, so it is shown only as the server has filtered it.
  if (mode === 'lesson')
    return h(ServerSideRender, { block: 'siga/board', attributes: toStored({ mode, lesson }), httpMethod: 'POST' });
  const shown = mode === 'match' ? { ...board, mode: 'diagram', record: '', src: '' } : board;
  // What the writer tries out here is no saved game.
  const names = BOARD_ATTRIBUTES.filter((name) => shown[name] && name !== 'storage-key');
  // Another mode starts afresh, as it will for a visitor.
  return h('siga-board', { key: mode, ...Object.fromEntries(names.map((name) => [name, shown[name]])) });
}

/** Loads the board's script into the document that the block is in, which may be a frame of the editor. */
function WithBoardScript({ children }: { children?: ReactNode }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const page = (ref.current as HTMLElement).ownerDocument;
    if ([...page.scripts].some(({ src }) => src === site.boardScript)) return;
    page.head.append(Object.assign(page.createElement('script'), { type: 'module', src: site.boardScript }));
  }, []);
  return h('div', { ref, lang: language }, children);
}

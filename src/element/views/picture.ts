import { html, render, svg } from 'lit';
import type { Context } from '../context.js';
import { describeBoard } from './board.js';
import { drawMarks } from './marks.js';

/** The board as a standalone SVG file: line art, which prints well, on the theme's ground. */
export function pictureOf(context: Context): string {
  const {
    input: { rows },
    session: { view },
    settings,
    size,
  } = context;
  const isPrint = settings.theme === 'print';
  const side = size * 10;
  const margin = settings.coordinates === 'shown' ? 5 : 1;
  const whole = side + 2 * margin;
  const squares = rows.flatMap((cells, row) =>
    cells.map(({ square, index }, column) => {
      const [x, y] = [column * 10, row * 10];
      const cell = view?.cells[index] ?? '.';
      const centreMark = view?.rules.centre === 'safe' ? 'm.7.7h8.6v8.6h-8.6z' : 'm3 3 4 4m0-4-4 4';
      const name = (text: string, dx: number, dy: number): unknown =>
        margin > 1 ? svg`<text x=${x + dx} y=${y + dy} stroke="none" fill="#111">${text}</text>` : '';
      return svg`
      <path d="M${x} ${y}h10v10h-10z${index * 2 + 1 === size * size ? centreMark : ''}"></path>
      ${cell === '.' ? '' : svg`<circle cx=${x + 5} cy=${y + 5} r="3.5" fill=${cell === 'b' ? '#111' : '#fff'} stroke-width=".35"></circle>`}
      ${column ? '' : name(square[1], -2.5, 6)}${row < size - 1 ? '' : name(square[0], 5, 13.5)}
    `;
    }),
  );
  const holder = document.createElement('div');
  render(
    html`
    <svg viewBox="${-margin} ${-margin} ${whole} ${whole}" width=${whole * 6} height=${whole * 6} role="img" color=${isPrint ? '#111' : '#0b5cad'}>
      <title>${context.host.caption || describeBoard(context)}</title>
      <rect x=${-margin} y=${-margin} width=${whole} height=${whole} fill=${isPrint ? '#fff' : '#ecd5a6'}></rect>
      <g fill="none" stroke="#111" stroke-width=".2" font-family="sans-serif" font-size="3" text-anchor="middle">${squares}</g>
      ${drawMarks(context, context.mode.marks())}
    </svg>
  `,
    holder,
  );
  // The serialiser escapes all text, so the only comments are Lit's markers.
  return new XMLSerializer().serializeToString(holder.children[0]).replace(/<!--.*?-->/g, '');
}

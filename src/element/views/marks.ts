import { type TemplateResult, svg } from 'lit';
import type { Mark } from '../../notation/marks.js';
import type { Context } from '../context.js';

/**
 * Rings, arrows and labels, in a space where a square is 10 wide. They carry their own styling, so that
 * they serve a standalone picture too, and a white edge, so that they show on black stones in print.
 */
export function drawMarks({ input, session }: Context, marks: Mark[]): TemplateResult[] {
  if (!marks.length) return [];
  const spots = new Map(
    input.rows.flatMap((cells, row) =>
      cells.map(({ square, index }, column) => [square, [column * 10 + 5, row * 10 + 5, index]]),
    ),
  );
  return marks.map(({ square, to, label }) => {
    const [x, y, index] = spots.get(square) as number[];
    if (label) {
      const [fill, edge] = session.view?.cells[index] === 'b' ? ['#fff', 'none'] : ['#111', '#fff'];
      const fontSize = Math.min(4.6, 10 / [...label].length);
      return svg`
        <text x=${x} y=${y} dy=".35em" text-anchor="middle" font-family="sans-serif" font-weight="700" font-size=${fontSize}
          fill=${fill} stroke=${edge} stroke-linejoin="round" paint-order="stroke">${label}</text>
      `;
    }
    const [toX, toY] = spots.get(to ?? square) as number[];
    const tip = Math.hypot(toX - x, toY - y) - 0.6;
    const shape = to
      ? `M2.2-.6H${tip - 3.2}V-1.9L${tip} 0l-3.2 1.9V.6H2.2z`
      : 'M0-4.7a4.7 4.7 0 1 0 .01 0zm0 .8a3.9 3.9 0 1 1-.01 0z';
    const transform = `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
    return svg`<path d=${shape} transform=${transform} fill="currentColor" stroke="#fff" stroke-width=".45" stroke-linejoin="round" paint-order="stroke"></path>`;
  });
}

export function describeMark({ square, to, label }: Mark, { words }: Context): string {
  return `${words.say(to ? 'arrow' : label ? 'label' : 'ring')} ${square}${to ? `-${to}` : label ? ` ${label}` : ''}`;
}

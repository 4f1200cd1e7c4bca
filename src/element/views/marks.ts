import { type TemplateResult, svg } from 'lit';
import { type MarkedBoard, shapesOf } from '../../picture/marks.js';

/** Rings, arrows and labels: the shapes of a standalone picture, as nodes, since Trusted Types refuse markup as text. */
export function drawMarks(board: MarkedBoard): TemplateResult[] {
  const { paths, labels } = shapesOf(board);
  return [
    ...paths.map(
      ({ outline, transform }) => svg`
        <path d=${outline} transform=${transform} fill="currentColor" stroke="#fff" stroke-width=".45" stroke-linejoin="round" paint-order="stroke"></path>
      `,
    ),
    ...labels.map(
      ({ text, x, y, fontSize, fill, edge }) => svg`
        <text x=${x} y=${y} dy=".35em" text-anchor="middle" font-family="sans-serif" font-weight="700" font-size=${fontSize}
          fill=${fill} stroke=${edge} stroke-linejoin="round" paint-order="stroke">${text}</text>
      `,
    ),
  ];
}

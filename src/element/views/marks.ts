import { type TemplateResult, svg } from 'lit';
import { type MarkedBoard, shapesOf } from '../../picture/marks.js';

/**
 * Rings, arrows and labels: the shapes of a standalone picture, as nodes, since Trusted Types refuse markup as text.
 */
export function drawMarks(board: MarkedBoard): TemplateResult[] {
  const { paths, labels } = shapesOf(board);
  return [
    ...paths.map(({ outline, transform }) => svg`<path d=${outline} transform=${transform} />`),
    ...labels.map(
      ({ text, x, y, fontSize, fill, edge }) =>
        svg`<text x=${x} y=${y} dy=".35em" font-size=${fontSize} fill=${fill} stroke=${edge}>${text}</text>`,
    ),
  ];
}

import { readSettings } from '../notation/settings.js';

/** The heights of what the element puts around its board, in em of the browser's own font size. They hold at any width below 680 px. */
const HEIGHTS = { player: 1.9, statusAndButtons: 5.7, comment: 4.1, moves: 5.2, editor: 5.5, line: 1 };

/** How much room a board will take above and below its squares and its caption, in em. */
export function roomAround(attributes: Record<string, string>, record: string): { above: number; below: number } {
  const { mode, controls, hide, evaluation } = readSettings(attributes).settings;
  if (mode === 'diagram' || controls === 'none') return { above: 0, below: 0 };
  const hasMoves = controls === 'full' && mode !== 'puzzle' && mode !== 'edit' && !hide.includes('moves');
  // As in the element, a file that is yet to be fetched is taken to have comments.
  const hasComments = mode !== 'edit' && (record ? record.includes('{') : !!attributes.src);
  const hasHeading = mode === 'replay' && /\[(black|white|event|date|result) /i.test(record);
  const parts = [
    HEIGHTS.player,
    HEIGHTS.statusAndButtons,
    hasComments && HEIGHTS.comment,
    hasMoves && HEIGHTS.moves,
    mode === 'edit' && HEIGHTS.editor,
    hasHeading && HEIGHTS.line,
    evaluation === 'shown' && HEIGHTS.line,
  ];
  return { above: HEIGHTS.player, below: parts.reduce<number>((sum, height) => sum + (height || 0), 0) };
}

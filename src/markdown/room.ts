import { readSettings } from '../notation/settings.js';

/** The heights of what the element puts around its board, at any width below 680 px, in em of the browser's own font. */
const HEIGHTS = { player: 1.9, statusAndButtons: 5.7, moves: 5.2, line: 1 };
/** What each mode adds to that: always, and for a record with comments. */
const PANELS = {
  play: { always: 0, comments: 2 },
  replay: { always: 0, comments: 4.1 },
  puzzle: { always: 4.1, comments: 0 },
  edit: { always: 5.5, comments: 0 },
  analysis: { always: 5.7, comments: 0 },
};

/** How much room a board will take above and below its squares and its caption, in em. */
export function roomAround(attributes: Record<string, string>, record: string): { above: number; below: number } {
  const { mode, controls, hide, evaluation } = readSettings(attributes).settings;
  if (mode === 'diagram' || controls === 'none') return { above: 0, below: 0 };
  const hasMoves = controls === 'full' && mode !== 'puzzle' && mode !== 'edit' && !hide.includes('moves');
  // As in the element, a file that is yet to be fetched is taken to have comments.
  const hasComments = record ? record.includes('{') : !!attributes.src;
  const hasHeading = mode === 'replay' && /\[(black|white|event|date|result) /i.test(record);
  const parts = [
    HEIGHTS.player,
    HEIGHTS.statusAndButtons,
    PANELS[mode].always,
    hasComments && PANELS[mode].comments,
    hasMoves && HEIGHTS.moves,
    hasHeading && HEIGHTS.line,
    evaluation === 'shown' && HEIGHTS.line,
  ];
  return { above: HEIGHTS.player, below: parts.reduce<number>((sum, height) => sum + (height || 0), 0) };
}

import { openRecord } from '../../game/open-record.js';
import type { GameOptions } from '../../game/state.js';
import { makeMarks, parseMarks } from '../../notation/marks.js';
import { readSettings } from '../../notation/settings.js';
import { parseSize } from '../../notation/squares.js';
import { toOptions } from '../unit/json.js';
import { fits, gameOf, hasMoves, movesOf } from '../unit/moves.js';
import { emptyPosition, readStart } from '../unit/start.js';
import { BLANK_CHAPTER, type Chapter, type Start } from '../unit/unit.js';
import { literal } from './prose.js';

type Attributes = Record<string, string | undefined>;

const KINDS_OF_MODES: Attributes = { play: 'game', edit: 'diagram', analysis: 'replay' };

/**
 * The chapter for a board's attributes, with its `record`. Its choices are not yet checked.
 * `kept` is what the builder wrote beside the board, and counts only where the board is silent.
 */
export function readBoard(attributes: Attributes, kept: Partial<Chapter> = {}): Chapter {
  const { settings, error } = readSettings(attributes);
  if (error) throw error;
  const { mode, ai, level } = settings;
  const kind = KINDS_OF_MODES[mode] ?? mode;
  const opponent = {
    computer: ai === 'both' ? 'none' : ai,
    level,
    goal: attributes.goal?.trim().toLowerCase() || 'none',
  };
  const shown = attributes.record?.trim() ? readRecorded(attributes, kind) : readSetUp(attributes);
  const chapter = {
    ...BLANK_CHAPTER,
    ...kept,
    kind,
    caption: '',
    // A diagram's `ply` is spent on finding its position.
    options: toOptions({ ...attributes, ply: kind === 'diagram' && attributes.record?.trim() ? '' : attributes.ply }),
    ...(kind === 'game' && opponent),
    ...shown,
    ...(attributes.caption && { caption: attributes.caption }),
  } as Chapter;
  const asSetUp = { ...chapter, position: String(kept.position) };
  return kept.position && attributes.record?.trim() && fits(asSetUp) ? asSetUp : chapter;
}

/** The chapter for a record on its own, named by its title. With no moves it is a diagram, under its comment. */
export function readRecord(record: string): Chapter {
  const board = readBoard({ mode: 'replay', record });
  const chapter = { ...board, title: board.caption, caption: '' };
  if (hasMoves(board)) return chapter;
  return { ...chapter, kind: 'diagram', text: literal(gameOf(board).node.comment ?? '') };
}

function readSetUp({ size, position, rules = '', marks = '' }: Attributes): Start {
  return readStart({ position: position?.trim() || emptyPosition(parseSize(size ?? 5)), rules, marks });
}

function readRecorded(attributes: Attributes, kind: string): Partial<Chapter> {
  const { record = '', size, rules, position, marks = '', ply = '' } = attributes;
  const game = openRecord(record, { size, rules, position } as GameOptions);
  // A board shows a record's title as its caption. Left in the record, the author could not change it.
  const caption = Object.entries(game.tags).find(([name]) => name.toLowerCase() === 'title')?.[1] ?? '';
  game.setTag('Title', '');
  // A diagram and a game have only a start, so theirs is the place where the board would open its record.
  const diagramPly = /^\d+$/.test(ply) ? Math.min(Number(ply), game.state.ply) : 'end';
  const state = game.goTo(kind === 'diagram' ? diagramPly : kind === 'game' ? 'end' : 0);
  const allMarks = makeMarks([...(game.node.marks ?? []), ...parseMarks(marks, state.size)]);
  return { ...movesOf(game), caption, position: state.position, rules: state.rules, marks: allMarks };
}

import { shownNode } from '../game/game-node.js';
import { openRecord } from '../game/open-record.js';
import type { GameOptions } from '../game/state.js';
import { type Mark, parseMarks } from '../notation/marks.js';
import { makeCells, parsePosition } from '../notation/positions.js';
import { parseRules } from '../notation/rule-sets.js';
import { readSettings } from '../notation/settings.js';
import { parseSize } from '../notation/squares.js';
import { describeBoard } from './describe.js';
import type { Picture } from './draw.js';
import type { Orientation } from './geometry.js';
import type { Theme } from './themes.js';

/** What to draw. Each option means what the attribute of its name does on a board with `mode="diagram"`. */
export interface PictureOptions extends GameOptions {
  /** A game, of which one position is drawn with the marks that the record puts on it. */
  record?: string;
  /** How many of the record's actions to play first. The end if left out, or if there are fewer. */
  ply?: number | 'end';
  /** Rings, arrows and labels: `c3 b2-c2 d4=A`. */
  marks?: string;
  theme?: Theme;
  orientation?: Orientation;
  coordinates?: 'shown' | 'hidden';
  /** Written under the board. The record's `Title` if left out. */
  caption?: string;
}

/** What the game's own options decide. */
interface Subject {
  position: string;
  rules: string;
  marks: readonly Mark[];
  title?: string;
}

const ENGLISH = { black: 'Black', white: 'White', ring: 'Ring', arrow: 'Arrow', label: 'Label' };

/**
 * Reads an author's options. This is the one file of the folder that needs the engine, so the element never imports it.
 */
export function readDiagram(options: PictureOptions): Picture {
  const { settings, error } = readSettings(options);
  if (error) throw error;
  const { theme, orientation, coordinates } = settings;
  const subject = subjectOf(options, String(options.ply ?? '').trim() ? Number(settings.ply) : Infinity);
  const arrangement = parsePosition(subject.position);
  const { size } = arrangement;
  const marks = [...parseMarks(String(options.marks ?? ''), size), ...subject.marks];
  const board = { size, cells: makeCells(arrangement), marks };
  return {
    ...board,
    safeCentre: parseRules(subject.rules).centre === 'safe',
    theme,
    orientation,
    coordinates,
    caption: String(options.caption || subject.title || ''),
    description: describeBoard(board, (word) => (word === 'board' ? `Siga board, ${size} by ${size}` : ENGLISH[word])),
  };
}

function subjectOf(options: PictureOptions, ply: number): Subject {
  const [record, position, rules] = [options.record, options.position, options.rules].map((text) => String(text ?? ''));
  // Any arrangement can be drawn, also one that no game could reach.
  if (!record.trim() && position.trim()) return { position, rules, marks: [] };
  const game = openRecord(record, { size: parseSize(options.size || 5), rules, position: position.trim() });
  const state = game.goTo(Math.min(ply, game.state.ply));
  const { marks = [] } = shownNode(game.node);
  return { position: state.position, rules: state.rules, marks, title: game.tags.Title };
}

import { Game } from '../../game/game.js';
import { makeMarks, parseMarks } from '../../notation/marks.js';
import { emptyArrangement, makePosition, parsePosition } from '../../notation/positions.js';
import { makeRules, parseRules } from '../../notation/rule-sets.js';
import { parseSquare } from '../../notation/squares.js';
import { EMPTY } from '../../rules/position.js';
import { NO_SQUARE, type Size } from '../../rules/squares.js';
import { readingBoard } from './problem.js';
import type { Start, Unit } from './unit.js';

export function sizeOf({ position }: Pick<Start, 'position'>): Size {
  return parsePosition(position).size;
}

export function emptyPosition(size: Size): string {
  return makePosition(emptyArrangement(size));
}

/** The start as the engine spells it. Throws if it cannot be read. */
export function readStart({ position, rules, marks }: Start): Start {
  const arrangement = parsePosition(position);
  return {
    position: makePosition(arrangement),
    rules: makeRules(parseRules(rules)),
    marks: makeMarks(parseMarks(marks, arrangement.size)),
  };
}

/** Reads every board of a unit that comes from outside, so that nothing fails on it later. */
export function checkBoards(unit: Unit): Unit {
  const chapters = unit.chapters.map((chapter, index) =>
    readingBoard(index + 1, () => {
      if (chapter.record) Game.fromRecord(chapter.record);
      return { ...chapter, ...readStart(chapter) };
    }),
  );
  return { ...unit, chapters };
}

/** The start on a board of another size, with every stone and mark that fits on its own square. */
export function resized({ position, rules, marks }: Start, size: Size): Start {
  const old = parsePosition(position);
  const cells = emptyArrangement(size).cells.map((_, square) => {
    const [file, rank] = [square % size, Math.floor(square / size)];
    return file < old.size && rank < old.size ? old.cells[rank * old.size + file] : EMPTY;
  });
  const isOn = (name: string): boolean => parseSquare(name, size) !== NO_SQUARE;
  return {
    position: makePosition({ ...old, size, cells, chainStone: NO_SQUARE }),
    rules,
    marks: makeMarks(parseMarks(marks, old.size).filter(({ square, to = square }) => isOn(square) && isOn(to))),
  };
}

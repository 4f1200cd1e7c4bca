import { GameCore } from '../game/game-core.js';
import { makePosition, parsePosition } from '../notation/positions.js';
import { makeRules, parseRules } from '../notation/rule-sets.js';
import { BLACK, type Cell, EMPTY, MOVING, WHITE } from '../rules/position.js';
import { NO_SQUARE, type Size, centreOf, stonesPerSide } from '../rules/squares.js';
import { bestActions } from './best-actions.js';
import { EVEN_BOARDS } from './even-boards.js';
import { SYMMETRIES, reflect } from './symmetry.js';

/** A glance throws out most boards, so that few need a close look. */
const GLANCE_NODES = 2000;
const CLOSE_LOOK_NODES = 30_000;
/**
 * How far from level the first board may be, in hundredths of a stone. Each later one gets one more, so that the hunt
 * ends.
 */
const TOLERANCE = 30;
/** After so many boards, a quiet one will do. */
const PATIENCE = 150;

/** A position, drawn at random, in which the board is full and neither side is favoured. */
export async function evenStart(size: Size, rules: string, signal?: AbortSignal): Promise<string> {
  const ruleSet = parseRules(rules);
  if (size === 5 && makeRules(ruleSet) === 'siga') return provenStart();
  const side = ruleSet.first === 'black' ? BLACK : WHITE;
  for (let tried = 0; ; tried++) {
    const position = makePosition({ size, cells: shuffledCells(size), side, phase: MOVING, chainStone: NO_SQUARE });
    const game = new GameCore({ position, rules });
    const { phase, legal } = game.state;
    if (phase !== 'move' || legal[0] === 'pass') continue;
    const tolerance = TOLERANCE + tried;
    const [glance] = await bestActions(game, { nodes: GLANCE_NODES, signal });
    if (Math.abs(glance.score) > 2 * tolerance) continue;
    const [{ score, line }] = await bestActions(game, { nodes: CLOSE_LOOK_NODES, signal });
    if (Math.abs(score) <= tolerance && (tried > PATIENCE || bothCapture(game, line))) return position;
  }
}

function provenStart(): string {
  const board = parsePosition(EVEN_BOARDS[randomBelow(EVEN_BOARDS.length)]);
  const symmetry = randomBelow(SYMMETRIES);
  return makePosition({ ...board, cells: board.cells.map((_, square) => board.cells[reflect(square, symmetry, 5)]) });
}

function shuffledCells(size: Size): Cell[] {
  const cells: Cell[] = [];
  while (cells.length < 2 * stonesPerSide(size))
    cells.splice(randomBelow(cells.length + 1), 0, cells.length % 2 ? WHITE : BLACK);
  cells.splice(centreOf(size), 0, EMPTY);
  return cells;
}

/** A wall scores level too, but nothing happens behind it. */
function bothCapture(game: GameCore, line: string[]): boolean {
  for (const action of line) if (game.play(action).outcome) break;
  const { stones, size } = game.state;
  return Math.max(stones.black, stones.white) < stonesPerSide(size);
}

function randomBelow(limit: number): number {
  return Math.floor(Math.random() * limit);
}

import { bestActions } from '../../src/ai/best-actions.js';
import { Game } from '../../src/game/game.js';
import type { Player, State } from '../../src/game/state.js';
import type { Solver, Value } from '../solver/solver.js';

/** An action of a line, with the states around it. */
export interface Step {
  action: string;
  before: State;
  after: State;
}

/** A wrong first action, and what comes of it. */
interface Refutation {
  value: Value;
  steps: Step[];
}

/** A position in which one action alone keeps the value, played on until the point shows. */
export interface Proof {
  value: Value;
  solution: Step[];
  refutations: Refutation[];
}

const NODES = 3000;
/** How many turns of their own the reader has to look ahead. */
const MOST_TURNS = 3;

/** A puzzle from `start`, if it makes one. */
export async function prove(solver: Solver, start: State): Promise<Proof | undefined> {
  const choices = await solver.actionValues(start.position);
  const value = Math.max(...choices.map((choice) => choice.value));
  const wrong = choices.filter((choice) => choice.value < value);
  if (!wrong.length || wrong.length < choices.length - 1) return undefined;
  const solution = await solutionFrom(solver, start, value);
  if (!solution) return undefined;
  // A win shows in what the solution gains. A draw shows in what every other action loses.
  const mostLeft = value ? gainOf(solution) - 1 : Math.min(gainOf(solution) - 2, -1);
  const refutations: Refutation[] = [];
  for (const { action, value } of wrong) {
    const steps = await refute(solver, start, action, mostLeft);
    if (!steps) return undefined;
    refutations.push({ value, steps });
  }
  return { value, solution, refutations };
}

/** How many stones more the side that opens a line takes than it loses. */
export function gainOf(steps: Step[]): number {
  const { before } = steps[0];
  return leadOf(steps[steps.length - 1].after, before.player) - leadOf(before, before.player);
}

/** While placing, nobody leads: the stones that are still to be put down count too. */
export function leadOf({ phase, stones }: State, player: Player): number {
  if (phase === 'place') return 0;
  return (stones.black - stones.white) * (player === 'black' ? 1 : -1);
}

/** The reader has one right way through each turn, and the line stops as soon as its point stands. */
async function solutionFrom(solver: Solver, start: State, value: Value): Promise<Step[] | undefined> {
  const steps: Step[] = [];
  for await (const step of bestPlay(solver, start)) {
    steps.push(step);
    const { before, after } = step;
    if (before.player !== start.player) continue;
    if ((await rightEndings(solver, before)).size > 1) return undefined;
    if (after.player === start.player || !isSettled(after)) continue;
    const lead = leadOf(after, start.player);
    if (value ? after.outcome || (gainOf(steps) >= 2 && lead >= 2) : steps.length > 1 && lead >= -1) return steps;
  }
  return undefined;
}

async function refute(solver: Solver, start: State, action: string, mostGain: number): Promise<Step[] | undefined> {
  const steps: Step[] = [];
  for await (const step of bestPlay(solver, start, action)) {
    steps.push(step);
    // A line that takes nothing yet has not shown that it fails.
    if (step.before.player !== start.player && isSettled(step.after) && gainOf(steps) <= mostGain) return steps;
  }
  return undefined;
}

/** Both sides keep the exact value, by the action that the search likes best, for a few turns. */
async function* bestPlay(solver: Solver, start: State, first?: string): AsyncGenerator<Step> {
  const game = new Game({ position: start.position });
  const lastTurn = 2 * MOST_TURNS + (start.phase === 'place' ? 2 : 0);
  for (let before = game.state; !before.outcome && before.turn <= lastTurn; before = game.state) {
    const among = first && !before.ply ? [first] : await rightActions(solver, before.position);
    const [{ action }] =
      among.length > 1 ? await bestActions(game, { among, nodes: NODES, endgames: false }) : [{ action: among[0] }];
    yield { action, before, after: game.play(action) };
  }
}

export async function rightActions(solver: Solver, position: string): Promise<string[]> {
  const choices = await solver.actionValues(position);
  const best = Math.max(...choices.map(({ value }) => value));
  return choices.filter(({ value }) => value === best).map(({ action }) => action);
}

/**
 * The positions in which the player can end the turn with the value kept. A board accepts any order that reaches one.
 */
async function rightEndings(solver: Solver, { position, player }: State): Promise<Set<string>> {
  const endings = new Set<string>();
  for (const action of await rightActions(solver, position)) {
    const after = new Game({ position }).play(action);
    const goesOn = after.player === player && !after.outcome;
    for (const ending of goesOn ? await rightEndings(solver, after) : [after.position]) endings.add(ending);
  }
  return endings;
}

/** Whether no stone is about to leave the board. */
export function isSettled({ position, phase, legal, stones }: State): boolean {
  if (phase !== 'move') return phase === 'over';
  const next = new Game({ position }).play(legal[0]).stones;
  return next.black + next.white === stones.black + stones.white;
}

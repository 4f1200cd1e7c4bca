import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { makeAction } from '../../src/notation/actions.js';
import { makePosition, parsePosition } from '../../src/notation/positions.js';
import { Board } from '../../src/rules/board.js';
import { PRESETS } from '../../src/rules/rule-set.js';
import { build } from './build.js';

/** With best play, for the side that acts: 1 is a win, 0 a draw and -1 a loss. */
export type Value = number;

export const VALUE_NAMES = ['loss', 'draw', 'win'];

/** Asks the tables that `npm run tool -- solve` wrote about 5×5 positions under `siga`. Questions may overlap. */
export class Solver {
  readonly #probe: ChildProcessByStdio<Writable, Readable, null>;
  readonly #answers: AsyncIterator<string>;
  readonly #board = new Board(5, PRESETS.siga, 1);

  constructor(folder: string | undefined) {
    if (!folder || !existsSync(`${folder}/acts-1`))
      throw new Error(
        `Name the folder that \`npm run tool -- solve\` filled${folder ? `: ${folder} has no tables` : ''}`,
      );
    this.#probe = spawn(build('probe', folder), [folder], { stdio: ['pipe', 'pipe', 'inherit'] });
    this.#answers = createInterface(this.#probe.stdout)[Symbol.asyncIterator]();
  }

  /** `position` is written as the engine writes it. */
  async valueOf(position: string): Promise<Value> {
    if (!/^([bw1-5]+\/){4}[bw1-5]+ [bw] (place|move|chain|remove)$/.test(position))
      throw new Error(`The solver cannot read "${position}"`);
    // Questions that are asked together travel together.
    this.#probe.stdin.cork();
    process.nextTick(() => this.#probe.stdin.uncork());
    this.#probe.stdin.write(`${position}\n`);
    const answer = await this.#answers.next();
    if (answer.done) throw new Error(`The probe stopped at ${position}`);
    return VALUE_NAMES.indexOf(answer.value) - 1;
  }

  /** What each legal action leaves to the side that acts in `position`. */
  actionValues(position: string): Promise<{ action: string; value: Value }[]> {
    const board = this.#board;
    board.load(parsePosition(position));
    const { side } = board;
    return Promise.all(
      board.legalActions().map(async (action) => {
        board.make(action);
        const after = board.position();
        board.unmake();
        const value = await this.valueOf(makePosition(after));
        return { action: makeAction(action, 5), value: after.side === side ? value : 0 - value };
      }),
    );
  }

  /** Lets the process end. */
  close(): void {
    this.#probe.stdin.end();
  }
}

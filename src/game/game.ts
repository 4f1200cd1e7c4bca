import { GameCore } from './game-core.js';
import { readRecord } from './read-record.js';
import type { GameOptions } from './state.js';

/** A game of Siga. A method that refuses throws a {@link SigaError} and changes nothing. */
export class Game extends GameCore {
  /**
   * Reads a record and stands at the end of its main line.
   * @param defaults - The size, rules and start to assume where the record names none.
   */
  static fromRecord(record: string, defaults: GameOptions = {}): Game {
    return Game.fromTree(readRecord(record, defaults));
  }
}

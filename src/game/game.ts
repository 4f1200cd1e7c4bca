import { parseAction } from '../notation/actions.js';
import { emptyArrangement, parsePosition } from '../notation/positions.js';
import { parseRules } from '../notation/rule-sets.js';
import { SigaError, quote } from '../notation/siga-error.js';
import { parseSize } from '../notation/squares.js';
import type { Size } from '../rules/squares.js';
import { type GameNode, lineFrom, pathTo } from './game-node.js';
import { GameTree } from './game-tree.js';
import { readRecord } from './read-record.js';
import type { Player, State } from './state.js';
import { writeRecord } from './write-record.js';

/** How a game starts. */
export interface GameOptions {
  /** 5 if left out. A `position` has its own size, which wins. */
  size?: Size;
  /** A preset and any overrides, such as `seega chain=none`. `siga` if left out. */
  rules?: string;
  /** Where to start. An empty board if left out. */
  position?: string;
}

/** A game of Siga. A method that refuses throws a {@link SigaError} and changes nothing. */
export class Game {
  /** @internal */
  tree: GameTree;
  /** @internal Where the game stands. */
  node: GameNode;

  constructor({ size, rules, position }: GameOptions = {}) {
    const empty = emptyArrangement(parseSize(size ?? 5));
    this.tree = new GameTree(position ? parsePosition(position) : empty, parseRules(rules ?? ''));
    this.node = this.tree.root;
  }

  /**
   * Reads a record and stands at the end of its main line.
   * @param defaults - The size, rules and start to assume where the record names none.
   */
  static fromRecord(record: string, defaults: GameOptions = {}): Game {
    const game = new Game();
    game.tree = readRecord(record, defaults);
    game.node = lineFrom(game.tree.root).pop() as GameNode;
    return game;
  }

  /** A snapshot of the game as it stands. */
  get state(): State {
    return this.tree.stateAt(this.node);
  }

  /** Plays `a4`, `b2-c2`, `xc2` or `pass` for whoever is next. After an undo, it replaces what followed. */
  play(action: string): State {
    return this.#replaceRestWith(this.tree.addAction(this.node, parseAction(action)));
  }

  /** Takes back one action, or a resignation or agreed draw. At the start it does nothing. */
  undo(): State {
    this.node = this.node.parent ?? this.node;
    return this.state;
  }

  /** Puts back what {@link undo} took. At the end of the line it does nothing. */
  redo(): State {
    this.node = this.node.followed ?? this.node.children[0] ?? this.node;
    return this.state;
  }

  /** Goes to the position after `ply` actions, keeping the rest of the line. */
  goTo(ply: number | 'end'): State {
    const line = this.line();
    const node = line.findLast((candidate) => ply === 'end' || candidate.ply === ply);
    if (!node)
      throw new SigaError(
        'bad-argument',
        `The ply must be a whole number from 0 to ${line[line.length - 1].ply}, or "end", not ${quote(ply)}`,
      );
    this.node = node;
    return this.state;
  }

  /** Ends the game as a loss for `player`, by default the one who acts next. */
  resign(player: Player = this.state.player): State {
    if (player !== 'black' && player !== 'white')
      throw new SigaError('bad-argument', `The player must be "black" or "white", not ${quote(player)}`);
    return this.#replaceRestWith(
      this.tree.addEnding(this.node, { winner: player === 'black' ? 'white' : 'black', reason: 'resignation' }),
    );
  }

  /** Ends the game as a draw. */
  agreeDraw(): State {
    return this.#replaceRestWith(this.tree.addEnding(this.node, { winner: null, reason: 'agreement' }));
  }

  /** The whole game as a record, with its comments, its variations and any actions that {@link redo} would put back. */
  toRecord(): string {
    return writeRecord(this.tree);
  }

  /** @internal The line that is shown: from the start, through where the game stands, to its end. */
  line(): GameNode[] {
    const line = pathTo(this.node);
    for (let at = this.node; (at = at.followed ?? at.children[0]);) line.push(at);
    return line;
  }

  /** @internal Stands at any node of the tree, and makes its line the one that is shown. */
  show(node: GameNode): void {
    for (const step of pathTo(node)) if (step.parent) step.parent.followed = step;
    this.node = node;
  }

  #replaceRestWith(child: GameNode): State {
    this.node.children = [child];
    this.node.followed = undefined;
    this.node = child;
    return this.state;
  }
}

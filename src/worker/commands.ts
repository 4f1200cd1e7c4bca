import { type GameNode, lineFrom } from '../game/game-node.js';
import { Game } from '../game/game.js';
import type { GameOptions } from '../game/state.js';
import type { Player } from '../game/state.js';
import { parseMarks } from '../notation/marks.js';
import { makeCells, makePosition, parsePosition } from '../notation/positions.js';
import { parseRules } from '../notation/rule-sets.js';
import { SigaError, quote } from '../notation/siga-error.js';
import { type Effect, toFailure } from './protocol.js';
import { attempt, attemptedFrom, nextReply } from './puzzle.js';
import type { TurningPoint } from './review.js';
import { type Table, gameOf, playerAt, shownNode } from './table.js';
import { attach, findNode, firstStray, promote, showWithEnding, successor } from './variations.js';

/** What a board starts from. */
export interface Start extends GameOptions {
  record?: string;
  /** Where in the record to stand. A ply past its end is its end. */
  ply?: number;
  /** Where in the record to stand, as the index of the child to take at each node. */
  path?: number[];
  /** The ply from which the main line is a reader's own. */
  triedFrom?: number;
  /** Marks for the starting position. */
  marks?: string;
  /** Whether a position that cannot be played from is kept as a picture, rather than refused. */
  maySketch?: boolean;
}

/** What an author writes on the present position. What is left out stays as it is, and '' clears. */
export interface Annotation {
  comment?: string;
  /** Rings, arrows and labels: `c3 b2-c2 d4=A`. */
  marks?: string;
  /** A verdict on the last action. */
  glyph?: '' | '!' | '?' | '!!' | '??' | '!?' | '?!';
}

/** Everything that changes a table. The same commands always rebuild the same table, and a refused one changes nothing. */
export const commands = {
  open(table: Table, { record, ply, path, triedFrom, marks = '', maySketch, ...options }: Start): void {
    const arrangement = record === undefined && options.position ? parsePosition(options.position) : undefined;
    const rootMarks = arrangement ? parseMarks(marks, arrangement.size) : [];
    let game: Game | undefined;
    let sketch: Table['sketch'];
    try {
      game = record === undefined ? new Game(options) : readGame(record, options);
      if (rootMarks.length) game.tree.root.marks = rootMarks;
      if (ply !== undefined) game.goTo(Math.min(ply, game.node.ply));
      if (path) game.show(path.reduce((node, index) => node.children[index] ?? node, game.tree.root));
    } catch (error) {
      const problem = toFailure(error);
      if (!maySketch || !arrangement || problem.code !== 'bad-position') throw error;
      const rules = parseRules(options.rules ?? '');
      sketch = {
        size: arrangement.size,
        rules,
        cells: makeCells(arrangement),
        position: makePosition(arrangement),
        marks: rootMarks,
        problem,
      };
    }
    Object.assign(table, {
      game,
      sketch,
      tried: new Set(game && triedFrom ? lineFrom(game.tree.root).slice(triedFrom) : []),
    });
  },

  play(table: Table, action: string): void {
    gameOf(table).play(action);
    promote(gameOf(table));
  },

  /** Plays without replacing what followed. */
  vary(table: Table, action: string): void {
    const game = gameOf(table);
    const node = successor(game, game.node, action);
    if (attach(node)) table.tried.add(node);
    showWithEnding(game, node);
  },

  /** Resigns for `loser`, or agrees a draw if that is null. */
  end(table: Table, loser: Player | null | undefined): void {
    const game = gameOf(table);
    if (loser === null) game.agreeDraw();
    else game.resign(loser);
    promote(game);
  },

  /** Undoes (-1) or redoes (1): one action, or against the `computer` as many as reach a decision of the user's. */
  retrace(table: Table, direction: 1 | -1, computer: Player | undefined): void {
    const game = gameOf(table);
    const line = game.line();
    const at = line.indexOf(game.node);
    const ahead = direction > 0 ? line.slice(at + 1) : line.slice(0, at).reverse();
    const isStop = (node: GameNode): boolean =>
      !computer ||
      (direction > 0 && !node.children.length) ||
      (playerAt(node) !== computer && game.tree.stateAt(node).legal[0] !== 'pass');
    game.node = ahead.find(isStop) ?? (game.node.kind === 'ending' ? shownNode(game.node) : game.node);
  },

  goTo(table: Table, ply: number | 'end'): void {
    gameOf(table).goTo(ply);
  },

  /** Like `goTo`, but a ply past either end of the line is that end. */
  goNear(table: Table, ply: number): void {
    const game = gameOf(table);
    game.goTo(Math.max(0, Math.min(ply, (game.line().pop() as GameNode).ply)));
  },

  show(table: Table, id: number): void {
    const node = findNode(gameOf(table), id);
    // Choosing an entry of the list chooses its line too.
    for (const later of lineFrom(node)) later.followed = undefined;
    showWithEnding(gameOf(table), node);
  },

  /** Leaves a variation for the place where it left the main line. */
  rejoin(table: Table): void {
    const game = gameOf(table);
    for (let stray; (stray = firstStray(table))?.parent;) {
      const fork = stray.parent;
      fork.followed = undefined;
      if (game.node.ply > fork.ply) showWithEnding(game, fork);
      // What a reader played on past the end would otherwise pass for the main line.
      if (fork.children[0] === stray) fork.children = [];
    }
  },

  annotate(table: Table, { comment, marks, glyph }: Annotation): void {
    const game = gameOf(table);
    const node = shownNode(game.node);
    if (glyph && !(node.action && /^[!?]{1,2}$/.test(glyph))) {
      throw new SigaError(
        'bad-argument',
        `A glyph is !, ?, !!, ??, !? or ?! after an action, not ${quote(glyph)} here`,
      );
    }
    if (marks !== undefined) node.marks = marks.trim() ? parseMarks(marks, game.tree.size) : undefined;
    if (comment !== undefined) node.comment = String(comment).trim() || undefined;
    if (glyph !== undefined) node.glyph = glyph || undefined;
  },

  addReview(table: Table, points: (TurningPoint & { comment: string })[]): void {
    const game = gameOf(table);
    for (const { id, glyph, better, comment } of points) {
      const node = findNode(game, id);
      node.glyph ??= glyph;
      node.comment ??= comment;
      let at = node.parent as GameNode;
      for (const action of better) if (!at.outcome) attach((at = successor(game, at, action)));
    }
  },

  /** Tries an action in a puzzle, in place of the last one if that is to be `retried`. */
  attempt(table: Table, action: string, retried: boolean): Effect {
    const game = gameOf(table);
    return attempt(game, attemptedFrom(game, retried), action);
  },

  /** Plays a puzzle's reply, if one is due. */
  reply(table: Table): void {
    const game = gameOf(table);
    game.node = nextReply(game) ?? game.node;
  },
};

/** A record comes before a `position`, which serves only as the start of one that cannot be read without it. */
function readGame(record: string, { position, ...options }: GameOptions): Game {
  const failures: SigaError[] = [];
  for (const start of new Set([undefined, position || undefined])) {
    try {
      return Game.fromRecord(record, { ...options, position: start });
    } catch (error) {
      failures.unshift(error as SigaError);
    }
  }
  // The reading that got further is the one that was meant. A fault in the position itself comes first.
  const reach = ({ code, line = 0, column = 0 }: SigaError): number =>
    code === 'bad-record' ? line * 1e7 + column : 1e15;
  throw failures.sort((a, b) => reach(b) - reach(a))[0];
}

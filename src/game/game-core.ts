import { emptyArrangement, parsePosition } from '../notation/positions.js';
import { parseRules } from '../notation/rule-sets.js';
import { SigaError, quote } from '../notation/siga-error.js';
import { parseSize } from '../notation/squares.js';
import { type Annotation, readAnnotation } from './annotation.js';
import { type GameNode, branchesOff, mainLine, nextOf, pathTo, shownNode } from './game-node.js';
import { GameTree } from './game-tree.js';
import { ACTION_BYTES, writeWithinLimits } from './record-room.js';
import { AGREED_DRAW, type GameOptions, type Outcome, type Player, type State, lossOf } from './state.js';
import { withTag } from './tags.js';
import { writeRecord } from './write-record.js';

/** New values for some fields of a node, or for the tree's tags. */
interface Edit {
  target: GameNode | GameTree;
  fields: Partial<GameNode> | Pick<GameTree, 'tags'>;
}

/** All of `Game` but the reading of records, which a board loads only when it has one to read. */
export class GameCore {
  #tree: GameTree;
  #node: GameNode;
  /** The record, from when it was last found within the limits until the next change. */
  #checkedRecord?: string;
  /** How many bytes the record can surely still take. It is measured again only when that is used up. */
  #room = 0;
  /** Until a node has been chosen, the game is on its main line, and playing need not walk back to check. */
  #mayBeOffMainLine = false;

  constructor({ size, rules, position }: GameOptions = {}) {
    const empty = emptyArrangement(parseSize(size ?? 5));
    this.#tree = new GameTree(position ? parsePosition(position) : empty, parseRules(rules ?? ''));
    this.#node = this.#tree.root;
  }

  /** @internal Takes a tree for its own, and stands at the end of its main line. */
  static fromTree(tree: GameTree): GameCore {
    const game = new this();
    game.#tree = tree;
    game.#node = game.end;
    return game;
  }

  /** A snapshot of the game as it stands. */
  get state(): State {
    return this.#tree.stateAt(this.#node);
  }

  /** The record's tags, but for those that the game itself answers: its size, rules, start and result. */
  get tags(): Readonly<Record<string, string>> {
    return Object.freeze(Object.fromEntries(this.#tree.tags));
  }

  /** The actions of the main line in the short form, with any that {@link redo} would put back. */
  get actions(): string[] {
    return mainLine(this.#tree.root).flatMap(({ action }) => action || []);
  }

  /** @internal To be read: only this class changes it. */
  get tree(): GameTree {
    return this.#tree;
  }

  /** @internal Where the game stands. */
  get node(): GameNode {
    return this.#node;
  }

  /** @internal The last node of the main line. */
  get end(): GameNode {
    return mainLine(this.#tree.root).pop() as GameNode;
  }

  /** Sets a tag such as `Black` or `Event`, whatever the case of its letters was. An empty value removes it. */
  setTag(name: string, value: string): void {
    this.#change([{ target: this.#tree, fields: { tags: withTag(this.#tree.tags, [name, value]) } }]);
  }

  /** Plays `a4`, `b2-c2`, `xc2` or `pass` for whoever is next. After an undo, it replaces what followed. */
  play(action: string): State {
    return this.#replaceRestWith(this.#tree.successor(this.#node, action));
  }

  /** The stones that a legal action would take: a step's victims, or the one removed. Nothing is played. */
  captures(action: string): string[] {
    const next = this.#tree.successor(this.#node, action);
    return next.action[0] === 'x' ? [next.action.slice(1)] : [...next.victims];
  }

  /** Takes back one action, or a resignation, agreed draw or loss on time. At the start it does nothing. */
  undo(): State {
    this.#node = this.#node.parent ?? this.#node;
    return this.state;
  }

  /** Puts back what {@link undo} took. At the end of the line it does nothing. */
  redo(): State {
    this.#node = nextOf(this.#node) ?? this.#node;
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
    this.#node = node;
    return this.state;
  }

  /** Ends the game as a loss for `player`, by default the one who acts next. */
  resign(player: Player = this.state.player): State {
    return this.endWith(lossOf(player, 'resignation'));
  }

  /** Ends the game as a loss on time for `player`, by default the one who acts next. */
  timeOut(player: Player = this.state.player): State {
    return this.endWith(lossOf(player, 'timeout'));
  }

  /** Ends the game as a draw. */
  agreeDraw(): State {
    return this.endWith(AGREED_DRAW);
  }

  /** The whole game as a record, with its comments, its variations and any actions that {@link redo} would put back. */
  toRecord(): string {
    return writeRecord(this.#tree);
  }

  /** @internal The record, or `too-large` if it could not be read back. */
  toCheckedRecord(): string {
    if (this.#checkedRecord === undefined)
      ({ record: this.#checkedRecord, room: this.#room } = writeWithinLimits(this.#tree));
    return this.#checkedRecord;
  }

  /** @internal The line that is shown: from the start, through where the game stands, to its end. */
  line(): GameNode[] {
    const line = pathTo(this.#node);
    for (let at = nextOf(this.#node); at; at = nextOf(at)) line.push(at);
    return line;
  }

  /**
   * @internal Stands at `node`, and makes its line the one that is shown. It may be a loose one from `tree.successor`:
   * the game then stands there, and the record knows nothing of it.
   */
  show(node: GameNode): void {
    for (const step of pathTo(node)) if (step.parent?.children.includes(step)) step.parent.followed = step;
    this.#node = node;
    this.#mayBeOffMainLine = true;
  }

  /** @internal Like `show`, but what is shown after `node` is its own line, whichever was last followed. */
  showLineOf(node: GameNode): void {
    for (let at: GameNode | undefined = node; at; at = at.children[0]) at.followed = undefined;
    this.show(node);
  }

  /** @internal Plays an action beside what the record has, as a try. One that the record has is only followed. */
  tryAction(action: string): void {
    this.#branch(this.#tree.successor(this.#node, action), true);
  }

  /** @internal Plays an action beside what the record has, as its author does. At the end of a line it continues it. */
  addVariation(action: string): void {
    this.#branch(this.#tree.successor(this.#node, action), false);
  }

  /** @internal Makes the way to `node` the main line. */
  promote(node: GameNode): void {
    this.#change(promotionOf(node));
  }

  /** @internal Removes `node` and all that follows it. A game that stood there stands before it. */
  removeLine(node: GameNode): void {
    const { parent } = node;
    if (!parent) return;
    parent.children = parent.children.filter((child) => child !== node);
    if (parent.followed === node) parent.followed = undefined;
    if (pathTo(this.#node).includes(node)) this.#node = parent;
    // The next variation may have become the main line, which has tags of its own.
    this.#room = 0;
    this.#checkedRecord = undefined;
  }

  /** @internal Ends the game where it stands, in a way that play did not bring about. */
  endWith(outcome: Outcome): State {
    return this.#replaceRestWith(this.#tree.endingAfter(this.#node, outcome));
  }

  /** @internal Writes on the present position. */
  annotate(annotation: Annotation): void {
    const target = shownNode(this.#node);
    this.#change([{ target, fields: readAnnotation(annotation, target, this.#tree.size) }]);
  }

  #replaceRestWith(child: GameNode): State {
    const node = this.#node;
    const promotion = this.#mayBeOffMainLine ? promotionOf(node) : [];
    this.#change(
      [
        ...promotion,
        { target: node, fields: { children: [child, ...triesBeside(child)], followed: undefined } },
        { target: child, fields: { tried: false, children: triesAfter(child), followed: undefined, ...NO_NOTES } },
      ],
      promotion.length ? Infinity : ACTION_BYTES,
    );
    this.#node = child;
    return this.state;
  }

  /** Brings the way to `node` into the tree, behind the lines that are there. An author's lines go before any try. */
  #branch(node: GameNode, tried: boolean): void {
    const edits = pathTo(node).flatMap((step): Edit[] => {
      const { parent } = step;
      if (!parent || (parent.children.includes(step) && (tried || !step.tried))) return [];
      const children = parent.children.filter((child) => child !== step);
      children.splice(tried ? children.length : children.filter((child) => !child.tried).length, 0, step);
      return [
        { target: parent, fields: { children } },
        { target: step, fields: { tried } },
      ];
    });
    if (edits.length) this.#change(edits);
    this.show(node);
  }

  /** Makes all the edits, or none if the record could not be read back. `growth` bounds the bytes that they add. */
  #change(edits: Edit[], growth: number = Infinity): void {
    const undoing = edits.map(({ target, fields }) => {
      const before = Object.fromEntries(Object.keys(fields).map((name) => [name, Reflect.get(target, name)]));
      Object.assign(target, fields);
      return { target, before };
    });
    this.#checkedRecord = undefined;
    try {
      if (growth <= this.#room) this.#room -= growth;
      else this.toCheckedRecord();
    } catch (error) {
      for (const { target, before } of undoing.reverse()) Object.assign(target, before);
      throw error;
    }
  }
}

/** An action that is played anew does not inherit what was said of the one that it replaces. */
const NO_NOTES = {
  comment: undefined,
  marks: undefined,
  glyph: undefined,
  lead: undefined,
  wrong: undefined,
  commands: undefined,
};

function triesAfter(node: GameNode): GameNode[] {
  return node.children.filter(({ tried }) => tried);
}

function triesBeside(node: GameNode): GameNode[] {
  return triesAfter(node.parent as GameNode).filter((other) => other !== node);
}

function promotionOf(node: GameNode): Edit[] {
  return pathTo(node).flatMap((step): Edit[] => {
    const { parent } = step;
    if (!parent || !(step.tried || branchesOff(step))) return [];
    return [
      { target: parent, fields: { children: [step, ...parent.children.filter((child) => child !== step)] } },
      { target: step, fields: { tried: false } },
    ];
  });
}

import { type TemplateResult, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { chooseAction } from '../../ai/choose-action.js';
import type { Annotation } from '../../game/annotation.js';
import { withAction } from '../../game/corrections.js';
import { type GameNode, playerAt, shownNode } from '../../game/game-node.js';
import type { Game } from '../../game/game.js';
import { openerOf } from '../../game/puzzle.js';
import { makeMarks } from '../../notation/marks.js';
import type { Theme } from '../../picture/themes.js';
import type { Finding } from '../unit/check-puzzle.js';
import { type Path, gameOf, movesOf, nodeAt, pathOf } from '../unit/moves.js';
import type { Start } from '../unit/unit.js';
import { type ChapterDesk, PageElement } from './desk.js';
import { button, singly } from './fields.js';
import { droppedNews, moveTree, nodeName } from './move-tree.js';
import './notes.js';
import './puzzle-check.js';
import './stage.js';

const PLACING_LEVEL = 3;

/** What a tap on the board does. An arrow is drawn `from` a square, which is '' until one is tapped. */
type Tool = { name: 'play' } | { name: 'correct' } | { name: 'draw'; from: string };

const PLAY: Tool = { name: 'play' };

/** A chapter's moves, with their variations and notes. */
class MovesEditor extends PageElement {
  static override properties = { desk: {}, theme: {}, addChapter: {}, path: { state: true }, tool: { state: true } };

  declare desk: ChapterDesk;
  declare theme: Theme;
  declare addChapter: (start: Start) => void;
  /** To the selected node. After an undo it may lead further than the tree does, and a redo then finds it again. */
  declare private path: Path;
  declare private tool: Tool;
  #read?: { moves: string; game: Game };
  #revealed?: Path;

  constructor() {
    super();
    this.path = [];
    this.tool = PLAY;
  }

  /** The game to look at. A change is made on a new reading, so that one that is refused leaves this as it was. */
  get #game(): Game {
    const { chapter } = this.desk;
    const moves = [chapter.position, chapter.rules, chapter.marks, chapter.record].join('\n');
    if (this.#read?.moves !== moves) this.#read = { moves, game: gameOf(chapter) };
    return this.#read.game;
  }

  get #node(): GameNode {
    return nodeAt(this.#game, this.path);
  }

  protected override willUpdate(): void {
    if (this.tool.name === 'correct' && !this.#node.action) this.tool = PLAY;
  }

  protected override render(): TemplateResult {
    return html`<div>${this.#stage()}</div>
      <div>${this.#lines()}</div>`;
  }

  #stage(): TemplateResult {
    const { chapter, say, attempt } = this.desk;
    const { tool } = this;
    const node = this.#node;
    const [next] = node.children;
    const staged = tool.name === 'correct' ? (node.parent as GameNode) : shownNode(node);
    const { legal, phase, rules } = this.#game.tree.stateAt(tool.name === 'correct' ? staged : node);
    const onSquare = tool.name === 'draw' ? (square: string) => this.#draw(tool.from, square) : undefined;
    const placeRest = (): void => attempt(() => this.#placeRest());
    return html`
      <siga-builder-stage
        .node=${staged}
        .rules=${rules}
        .theme=${this.theme}
        .orientation=${chapter.options.orientation ?? 'normal'}
        .ringed=${tool.name === 'draw' ? tool.from : ''}
        .onAction=${(action: string) => this.#play(action)}
        .onSquare=${onSquare}
      ></siga-builder-stage>
      <div class="buttons">
        ${button(say('back'), () => this.#select(node.parent), { icon: 'back', enabled: !!node.parent })}
        ${button(say('forward'), () => this.#select(next), { icon: 'forward', enabled: !!next })}
        ${this.#toolButton(say('draw-marks'), { name: 'draw', from: '' })}
        ${legal.includes('pass') ? button(say('pass'), () => this.#play('pass'), { primary: true }) : ''}
        ${phase === 'place' && tool === PLAY ? button(say('place-rest'), placeRest) : ''}
      </div>
      <p class="hint" id="tool-help" role="status">${this.#help()}</p>
    `;
  }

  #lines(): TemplateResult {
    const { chapter, say } = this.desk;
    const { tree } = this.#game;
    const node = this.#node;
    const isPuzzle = chapter.kind === 'puzzle';
    const isPupilsTurn = isPuzzle && !node.outcome && playerAt(node) === openerOf(this.#game);
    const annotate = (notes: Annotation, typedInto?: string): void => this.#annotate(notes, typedInto);
    const promote = (): void => this.#edit((game) => game.promote(game.node));
    const remove = singly(() => this.#delete());
    const branch = (): void => this.addChapter({ position: node.position, rules: chapter.rules, marks: '' });
    const check = html`<siga-builder-check
      .chapter=${chapter}
      .say=${say}
      .adopt=${(finding: Finding) => this.#adopt(finding)}
    ></siga-builder-check>`;
    return html`
      ${guard([tree, node, say], () => moveTree(tree.root, node, say, (chosen) => this.#select(chosen)))}
      <siga-builder-notes
        .node=${shownNode(node)}
        .say=${say}
        .isPupilsTurn=${isPupilsTurn}
        .annotate=${annotate}
      ></siga-builder-notes>
      <div class="buttons small">
        ${this.#toolButton(say('correct'), { name: 'correct' }, !!node.action)}
        ${button(say('promote'), promote, { enabled: pathOf(node).some(Boolean) })}
        ${button(say('delete-line'), remove, { enabled: !!node.parent })} ${button(say('chapter-from-here'), branch)}
      </div>
      ${isPuzzle ? check : ''}
    `;
  }

  #toolButton(words: string, tool: Tool, enabled: boolean = true): TemplateResult {
    const pressed = this.tool.name === tool.name;
    return button(words, () => (this.tool = pressed ? PLAY : tool), { enabled, pressed });
  }

  protected override updated(): void {
    if (this.#revealed === this.path) return;
    this.#revealed = this.path;
    const lines = this.querySelector('#lines') as HTMLElement;
    const selected = lines.querySelector('[aria-current]') as HTMLElement;
    if (lines.contains(document.activeElement)) selected.focus({ preventScroll: true });
    // Only the list scrolls: the board must stay under the author's finger.
    const { scrollTop, clientHeight } = lines;
    if (selected.offsetTop < scrollTop || selected.offsetTop + selected.offsetHeight > scrollTop + clientHeight)
      lines.scrollTop = selected.offsetTop - clientHeight / 2;
  }

  #help(): string {
    const { chapter, say } = this.desk;
    const { tool } = this;
    if (tool.name === 'correct') return say('correct-help', { action: this.#node.action });
    if (tool.name === 'draw') return tool.from ? say('draw-from', { square: tool.from }) : say('draw-help');
    return say(chapter.kind === 'puzzle' ? 'puzzle-help' : 'moves-help');
  }

  #select(node?: GameNode): void {
    if (node) this.path = pathOf(node);
    this.tool = PLAY;
  }

  #edit(edit: (game: Game) => unknown, how?: { news?: string; typedInto?: string }): void {
    this.desk.attempt(() => {
      const game = gameOf(this.desk.chapter, this.path);
      edit(game);
      this.#keep(game, how);
    });
  }

  /** Makes `game` the chapter's moves, and selects the node where it stands. */
  #keep(game: Game, how?: { news?: string; typedInto?: string }): void {
    const { chapter, say, change } = this.desk;
    this.path = pathOf(game.node);
    const moves = movesOf(game);
    if (moves.record === chapter.record && moves.marks === chapter.marks) return;
    const hadMoves = this.#game.actions.length > 0;
    if (chapter.kind !== 'diagram' || hadMoves || !game.actions.length) change(moves, how);
    else change({ ...moves, kind: 'replay' }, { news: say('now-replay') });
  }

  #play(action: string): void {
    if (this.tool.name !== 'correct') return this.#edit((game) => game.addVariation(action));
    const { say, attempt } = this.desk;
    const node = this.#node;
    this.tool = PLAY;
    attempt(() => {
      const { game, dropped } = withAction(this.#game, node, action);
      this.#keep(game, {
        news: dropped.length ? droppedNews(dropped, say) : say('corrected', { action: node.action }),
      });
    });
  }

  #annotate(notes: Annotation, field?: string): void {
    this.#edit((game) => game.annotate(notes), { typedInto: field && `${field} ${this.path}` });
  }

  #draw(from: string, square: string): void {
    this.tool = { name: 'draw', from: from ? '' : square };
    if (!from) return;
    const to = from === square ? undefined : square;
    const { marks = [] } = shownNode(this.#node);
    const others = marks.filter((mark) => mark.square !== from || mark.to !== to || mark.label);
    this.#annotate({ marks: makeMarks(others.length < marks.length ? others : [...marks, { square: from, to }]) });
  }

  #delete(): void {
    const { say } = this.desk;
    this.tool = PLAY;
    this.#edit((game) => game.removeLine(game.node), {
      news: say('line-deleted', { action: nodeName(this.#node, say) }),
    });
  }

  #adopt({ kind, path, actions: [action] }: Finding): void {
    this.#select(nodeAt(this.#game, path));
    this.#edit((game) => {
      game.addVariation(action);
      if (kind !== 'better-defence') game.annotate({ glyph: '!' });
    });
  }

  /**
   * The stones come as one change. An author who has gone on meanwhile, to write a comment say, stays where
   * they are.
   */
  async #placeRest(): Promise<void> {
    const { path } = this;
    const { position } = this.#node;
    const scratch = gameOf(this.desk.chapter, path);
    const actions: string[] = [];
    while (scratch.state.phase === 'place') {
      const { action } = await chooseAction(scratch, { level: PLACING_LEVEL });
      scratch.addVariation(action);
      actions.push(action);
    }
    if (!this.isConnected || nodeAt(this.#game, path).position !== position) return;
    const stays = this.path !== path || !!document.activeElement?.matches('input, textarea');
    this.#edit((game) => {
      const selected = game.node;
      game.show(nodeAt(game, path));
      for (const action of actions) game.addVariation(action);
      if (stays) game.show(selected);
    });
  }
}

customElements.define('siga-builder-moves', MovesEditor);

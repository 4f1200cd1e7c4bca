/* global recall, remember */

window.byId = (id) => document.getElementById(id);

/**
 * The lesson in the making, with its history and its saved copy.
 *
 * Its moves are a tree of `{ action, player, comment, marks, glyph, children }`, whose root is the start and whose
 * first children are the main line. `path` leads to the selected node, as the index of the child to take at each.
 */
window.Draft = class Draft extends EventTarget {
  static #KEY = 'siga-demo:lesson:1';
  #past = [];
  #future = [];
  #lastTyped;

  static blank() {
    const start = { position: '5/5/5/5/5 b place', rules: 'siga' };
    return {
      start,
      playedFrom: start,
      root: Draft.node(),
      path: [],
      kind: '',
      caption: '',
      theme: 'sand',
      scriptUrl: '',
      viewerUrl: '',
    };
  }

  static node(action = '', player = '') {
    return { action, player, comment: '', marks: '', glyph: '', children: [] };
  }

  /** Protects an author's text from being read as a record's own punctuation, or as a blog's markup. */
  static escape(text) {
    return text.replace(
      /[\\{}[\]<&\p{Cc}]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  }

  /** Undoes the escapes in a text that a board wrote. */
  static unescape(text) {
    return text.replace(
      /\\(?:u([\da-f]{4})|(.))/g,
      (_, code, character) => character ?? String.fromCharCode(parseInt(code, 16)),
    );
  }

  constructor() {
    super();
    this.lesson = { ...Draft.blank(), ...recall(Draft.#KEY) };
    try {
      this.record();
      this.selected.comment.trim();
    } catch {
      // A saved draft that is damaged would otherwise break the page at every visit.
      this.lesson = Draft.blank();
    }
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get hasMoves() {
    return this.lesson.root.children.length > 0;
  }

  /** What the author chose to publish, or until then what suits the lesson. */
  get kind() {
    return this.lesson.kind || (this.hasMoves ? 'replay' : 'diagram');
  }

  /** The nodes from the root to the selected one. */
  get trail() {
    return this.lesson.path.reduce((nodes, index) => [...nodes, nodes.at(-1).children[index]], [this.lesson.root]);
  }

  get selected() {
    return this.trail.at(-1);
  }

  /** Makes a change that can be undone. A run of changes `typed` into one field is undone as one. */
  change(edit, { typed, news } = {}) {
    if (!typed || typed !== this.#lastTyped) this.#past.push(structuredClone(this.lesson));
    this.#future = [];
    edit(this.lesson);
    this.#announce(news, typed);
  }

  select(path) {
    this.lesson.path = path;
    this.#announce();
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** The tags that set a board to the lesson's start. */
  header() {
    const { rules, position } = this.lesson.start;
    return `[Rules "${rules}"] [Position "${position}"]`;
  }

  /** The lesson as a record, or only its actions if it is to be `bare`. */
  record(bare) {
    const notes = ({ glyph, comment, marks }) => {
      const text = Draft.escape(comment.trim()) + (marks.trim() && ` [%marks ${Draft.escape(marks)}]`);
      return bare ? '' : glyph + (text && ` {${text}}`);
    };
    const lineAfter = ({ children: [main, ...others] }) => {
      if (!main) return '';
      const variations = others.map((other) => ` (${other.action}${notes(other)}${lineAfter(other)})`);
      return ` ${main.action}${notes(main)}${variations.join('')}${lineAfter(main)}`;
    };
    return `${this.header()}\n${notes(this.lesson.root)}${lineAfter(this.lesson.root)}`;
  }

  #travel(from, to) {
    to.push(this.lesson);
    this.lesson = from.pop();
    this.#announce();
  }

  #announce(news = '', typed = undefined) {
    this.#lastTyped = typed;
    const saved = remember(Draft.#KEY, this.lesson);
    this.dispatchEvent(
      new CustomEvent('change', {
        detail: saved ? news : `${news} This browser cannot keep your draft, so copy the lesson before you leave.`,
      }),
    );
  }
};

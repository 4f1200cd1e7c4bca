// Holds a line's colour labels and line breaks against the game that is being read.
import type { Moment } from './record-numbering.js';
import { RecordFault } from './record-structure.js';
import type { Token } from './record-tokens.js';
import { BLACK_NAME, COLOUR, COLOUR_NAME, HTML, WORD_END, WORD_START, pattern } from './record-words.js';
import { quote } from './siga-error.js';

const HTML_TAGS = pattern(HTML, 'g');
const LABELS = pattern(`${WORD_START}(${COLOUR}|[●○])${WORD_END}`, 'g');
const WHOLE_NAME = pattern(COLOUR_NAME);
const BLACK = pattern(BLACK_NAME);
const CELL_EDGE = /[\t;,|]/;
const EMPTY_CELL = /#[ "]*([\t;,|])[ "]*\1[ "]*$/;
/** Stands for a number among the words between two actions. */
const NUMBER = '#';
/** What may part one turn's stones from the next's: rows, and then cells too. */
const DIVIDERS = [/[\n#]|<tr|<li/, /[\n#\t,;|/]|<t[rd]|<li/];

interface Stone {
  token: Token;
  midTurn: boolean;
  /** All that stands between it and the action before. */
  gap: string;
  newlyNumbered: boolean;
}

/** Is shown each token of a line in turn, up to its end or a `Setup`. */
export class Layout {
  readonly #stones: Stone[] = [];
  #gap = '';
  #number?: number;
  #newlyNumbered = false;
  #begun = false;
  #labelsLead = false;
  /** The last label, unless a number has come since. */
  #label?: { word: string; turn: number };

  pass({ kind, gap, text }: Token): void {
    this.#gap += gap;
    if (kind !== 'number') return;
    this.#gap += NUMBER;
    this.#newlyNumbered ||= this.#number !== parseInt(text);
    this.#number = parseInt(text);
    this.#label = undefined;
  }

  /** Follows `pass` for an action. For a victim, whose colour is not the turn's, there is no `moment`. */
  act(token: Token, moment?: Moment): void {
    const gap = this.#gap;
    if (moment && gap.trim()) this.#checkLabel(token, moment);
    if (moment?.phase === 'place')
      this.#stones.push({ token, midTurn: moment.midTurn, gap, newlyNumbered: this.#newlyNumbered });
    this.#gap = '';
    this.#newlyNumbered = false;
    this.#begun = true;
  }

  /** Throws if stones come in pairs but for one group, after which each pair would hold both colours. */
  assertPaired(): void {
    for (const divider of DIVIDERS) {
      const groups: Stone[][] = [];
      for (const stone of this.#stones) {
        if (!groups.length || divider.test(stone.gap)) groups.push([]);
        groups[groups.length - 1].push(stone);
      }
      const shifted = groups.findIndex(([first], index) => index && first.midTurn);
      if (shifted < 0) continue;
      const [odd] = groups.splice(shifted - 1, 1);
      const isPlain = groups.length > 1 || groups[0][0].newlyNumbered;
      if (isPlain && odd.length < 6 && groups.every(({ length }) => length === 2 || length === 4))
        throw new RecordFault(odd[0].token, 'This turn has one stone too few or too many');
    }
  }

  #checkLabel(token: Token, { turn, blacksTurn, phase }: Moment): void {
    const gap = this.#gap.replace(HTML_TAGS, ' ');
    // What ends the row of the action before may label that one: "a4 a5, Black".
    const rowStart = this.#begun ? gap.search(/[\n#]/) : 0;
    const words = [...gap.slice(Math.max(rowStart, 0)).matchAll(LABELS)].map((match) => match[1]);
    const names = words.filter((word) => WHOLE_NAME.test(word));
    let [word] = names.length ? names : words;
    // Both colours together name the columns of a table, and its first stone shows that they are in order.
    if (names.some((name) => BLACK.test(name) !== BLACK.test(word))) {
      if (this.#begun || phase !== 'place' || !CELL_EDGE.test(gap.slice(0, gap.lastIndexOf('\n')))) return;
      word = names[Number(EMPTY_CELL.test(gap))];
    }
    if (!word) return;
    this.#labelsLead ||= rowStart >= 0 || gap.includes(':');
    if (!this.#labelsLead) return;

    const refuse = (cause: string): never => {
      const index = token.gap.lastIndexOf(word);
      throw new RecordFault({ offset: token.offset - (index < 0 ? 0 : token.gap.length - index) }, cause);
    };
    const last = this.#label;
    if (last && phase === 'place' && turn > last.turn + 1 && word !== last.word)
      refuse(
        `The line labelled ${quote(last.word)} holds the other side's turns too. Write the turns in order of play`,
      );
    // A removal is one side's act in the other's turn.
    if (names.length && phase !== 'remove' && BLACK.test(word) !== blacksTurn)
      refuse(`This is labelled ${quote(word)}, but it is ${blacksTurn ? 'Black' : 'White'}'s turn`);
    this.#label = { word, turn };
  }
}

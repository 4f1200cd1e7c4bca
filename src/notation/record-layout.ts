// Holds a line's colour labels and line breaks against the game that was read.
import { type Moment, ODD_STONE } from './record-numbering.js';
import { RecordFault } from './record-structure.js';
import type { Token } from './record-tokens.js';
import { BLACK, COLOUR, COLOUR_NAME, WORD_END, WORD_START, pattern } from './record-words.js';
import { quote } from './siga-error.js';

/** An action in its place in the text and in the game. */
export interface LaidAction extends Moment {
  token: Token;
  /** The punctuation and small words since the action before, with a `#` for each number. */
  gap: string;
}

const LABELS = pattern(`${WORD_START}(${COLOUR}|[●○])${WORD_END}`, 'g');
const WHOLE_NAME = pattern(COLOUR_NAME);
const EMPTY_CELL = /# ?([\t;,|]) *\1/;
/** What may part one turn's stones from the next's: rows, and then cells too. */
const DIVIDERS = [/[\n#]/, /[\n#\t;,|<]/];

/** Throws if a colour's name stands on the other's turn, or if each colour has a line for all its stones. */
export function assertLabels(actions: LaidAction[]): void {
  let labelsLead = false;
  let last: { word: string; turn: number } | undefined;
  actions.forEach(({ token, gap, turn, phase, blacksTurn }, index) => {
    if (gap.includes('#')) last = undefined;
    // What ends the row of the action before may label that one: "a4 a5, Black".
    const rowStart = index && gap.search(/[\n#]/);
    const words = [...gap.slice(Math.max(rowStart, 0)).matchAll(LABELS())].map((match) => match[1]);
    const names = words.filter((word) => WHOLE_NAME().test(word));
    // Two names head the columns of a table, and its first stone shows whether they are in order.
    if (names[1] && (index || phase !== 'place')) return;
    const word = names[Number(EMPTY_CELL.test(gap))] ?? names[0] ?? words[0];
    labelsLead ||= !!word && (rowStart >= 0 || gap.includes(':'));
    if (!word || !labelsLead) return;

    if (last && phase === 'place' && turn > last.turn + 1 && word !== last.word)
      throw new RecordFault(token, `The line labelled ${quote(last.word)} holds the other side's turns too`);
    // A removal is one side's act in the other's turn, and in a chain the rules say better what is due.
    if (names[0] && (phase === 'place' || phase === 'move') && BLACK().test(word) !== blacksTurn)
      throw new RecordFault(token, `The turn labelled ${quote(word)} is the other side's`);
    last = { word, turn };
  });
}

/** Throws if stones come in pairs but for one group, after which each pair would hold both colours. */
export function assertPairs(actions: LaidAction[]): void {
  for (const divider of DIVIDERS) {
    const groups: LaidAction[][] = [];
    for (const stone of actions.filter(({ phase }) => phase === 'place')) {
      if (!groups.length || divider.test(stone.gap)) groups.push([]);
      groups[groups.length - 1].push(stone);
    }
    const shifted = groups.findIndex(([first], index) => index && first.midTurn);
    if (shifted < 0) continue;
    const [odd] = groups.splice(shifted - 1, 1);
    const isPlain = groups.length > 1 || groups[0][0].gap.includes('#');
    if (isPlain && odd.length < 6 && groups.every(({ length }) => length === 2 || length === 4))
      throw new RecordFault(odd[0].token, `This turn ${ODD_STONE}`);
  }
}

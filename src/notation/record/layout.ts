// The last stage, for colour labels, rows and cells: holds them against the game that was replayed.
import { quote } from '../siga-error.js';
import { type Fault, faultAt, oddStone } from './fault.js';
import type { Placed } from './numbers.js';
import { type Token, isPlay } from './tokens.js';
import { COLOUR_NAME, namesBlack, pattern } from './words.js';

/** An action, and all that stands between it and the one before. */
interface LaidAction extends Placed {
  before: Token[];
}

const WHOLE_NAME = pattern(COLOUR_NAME);
/** What may part one turn's stones from the next's: rows, and then cells too. */
const DIVIDERS = [/row|number/, /row|number|cell/];

/** The first faults that the labels and the groups of stones show, in a stretch with no `Setup`. */
export function checkLayout(stretch: Placed[]): (Fault | undefined)[] {
  const actions: LaidAction[] = [];
  let before: Token[] = [];
  for (const placed of stretch) {
    if (placed.isAction) actions.push({ ...placed, before });
    if (isPlay(placed.token)) before = [];
    else before.push(placed.token);
  }
  return [...DIVIDERS.map((divider) => checkPairs(actions, divider)), checkLabels(actions)];
}

/** Finds a label on the other side's turn, or a line for all of one colour's stones. */
function checkLabels(actions: LaidAction[]): Fault | undefined {
  const meansBlack = new Map<string, boolean>();
  const labels = labelsOf(actions);
  // A word processor's bullets are all alike.
  const areBullets = new Set(labels.filter((label) => /[●○]/.test(label))).size < 2;
  let last: { label: string; turn: number } | undefined;

  for (const [index, { token, before, moment }] of actions.entries()) {
    const { turn, phase, blacksTurn } = moment;
    const label = labels[index];
    if (before.some(({ kind }) => kind === 'number')) last = undefined;
    // A removal is one side's act in the other's turn.
    if (!label || phase === 'remove' || (areBullets && /[●○]/.test(label))) continue;
    if (last && phase === 'place' && turn > last.turn + 1 && label !== last.label)
      return faultAt(token, 'wrong-label', "The line labelled {text} holds the other side's turns too", {
        text: quote(last.label),
      });
    // An initial may mean either colour, but only one.
    const name = label.toLowerCase();
    if (!meansBlack.has(name)) meansBlack.set(name, WHOLE_NAME().test(name) ? namesBlack(name) : blacksTurn);
    if (meansBlack.get(name) !== blacksTurn)
      return faultAt(token, 'wrong-label', "The turn labelled {text} is the other side's", { text: quote(label) });
    last = { label, turn };
  }
  return undefined;
}

/** The label of each action, or ''. */
function labelsOf(actions: LaidAction[]): string[] {
  let labelsLead = false;
  return actions.map(({ before, moment }, index) => {
    // What ends the row of the action before may label that one: "a4 a5, Black".
    const rowStart = index && before.findIndex(({ kind }) => kind === 'row' || kind === 'number');
    const colours = before.slice(Math.max(rowStart, 0)).filter(({ kind }) => kind === 'colour');
    const names = colours.filter(({ text }) => WHOLE_NAME().test(text));
    // Two names head the columns of a table, and its first stone shows whether they are in order.
    if (names[1] && (index || moment.phase !== 'place')) return '';
    const label = names[Number(opensWithEmptyCell(before))] ?? names[0] ?? colours[0];
    labelsLead ||= !!label && (rowStart >= 0 || !!label.hasColon);
    return label && labelsLead ? label.text : '';
  });
}

function opensWithEmptyCell(before: Token[]): boolean {
  const number = before.findLastIndex(({ kind }) => kind === 'number');
  const [first, second] = before.slice(number + 1);
  return number >= 0 && first?.kind === 'cell' && first.text === second?.text;
}

/** Finds stones in pairs but for one group, after which each pair would hold both colours. */
function checkPairs(actions: LaidAction[], divider: RegExp): Fault | undefined {
  const groups: LaidAction[][] = [];
  for (const stone of actions.filter(({ moment }) => moment.phase === 'place')) {
    if (!groups.length || stone.before.some(({ kind }) => divider.test(kind))) groups.push([]);
    groups[groups.length - 1].push(stone);
  }
  const shifted = groups.findIndex(([first], index) => index && first.moment.midTurn);
  if (shifted < 0) return undefined;
  const [odd] = groups.splice(shifted - 1, 1);
  const isPlain = groups.length > 1 || groups[0][0].before.some(({ kind }) => kind === 'number');
  const isShifted = isPlain && odd.length < 6 && groups.every(({ length }) => length === 2 || length === 4);
  return isShifted ? oddStone(odd[0].token, odd[0].moment.turn) : undefined;
}

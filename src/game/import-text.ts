// Reads any text for a person to look at: the stages of `readRecord`, with problems kept and not thrown.
import { escapeComment } from '../notation/escapes.js';
import { Fault, faultAt } from '../notation/record/fault.js';
import { offsetsInSource } from '../notation/record/markup.js';
import { withProse } from '../notation/record/prose.js';
import type { Span } from '../notation/record/tokens.js';
import { type Phrase, SigaError, type TextLocation, locate, quote } from '../notation/siga-error.js';
import { Game } from './game.js';
import { positionAsPrinted } from './as-printed.js';
import { type CheckedLine, checkLine } from './read-line.js';
import { grow, plant, textOf } from './read-record.js';
import { writeWithinLimits } from './record-room.js';
import type { Replayed } from './replay-line.js';
import type { GameOptions } from './state.js';

/** A position that lets a game go on where its text breaks the rules, and the stretch of the text that it replaces. */
export interface Setup {
  position: string;
  start: number;
  end: number;
}

/** Something in an imported text that a person should look at. */
export interface Problem extends TextLocation {
  /** `unsure` where a square in a sentence may or may not be an action, and the game went on. */
  code: 'bad-record' | 'unsure';
  message: string;
  /** The offsets between which it stands in the text. */
  start: number;
  end: number;
  /** Where an action breaks the rules: what to give {@link withSetup}. */
  setup?: Setup;
  /** @internal For the board to translate. */
  phrase?: Phrase;
}

/** What {@link importText} made of a text. */
export interface Imported {
  record: string;
  /** In the order of the text. */
  problems: Problem[];
}

/** Besides the game's own fault. Nobody reads more, and each is located in the whole text. */
const MAX_PROBLEMS = 50;
/** A square in a sentence is a mention once a turn is done, or once a round is, or never. */
const TURNS_PER_NUMBER = [1, 2, Infinity];

/**
 * Makes a record of any text. Prose becomes comments, the game is kept up to its first fault, and the text after that
 * becomes a comment.
 * @param options - The size, rules and start to assume where the text names none.
 */
export function importText(text: string, options: GameOptions = {}): Imported {
  const source = String(text);
  const blank = new Game(options);
  const problems: Problem[] = [];
  const keep = (fault: Fault, code: Problem['code'] = 'bad-record', setup?: Setup): void => {
    const { message, phrase } = fault;
    const place = inSource(source, fault);
    problems.push({ code, message, ...locate(source, place.start), ...place, phrase, ...(setup && { setup }) });
  };
  try {
    const plain = textOf(source);
    const game = plant(plain, options);
    const { tree, numbering, isOnTime } = game;
    const tokens = withProse(game.tokens, plain);
    const mayMention = tokens.some(({ inSentence }) => inSentence) && tokens.some(({ kind }) => kind === 'number');
    const line = likeliest(
      (mayMention ? TURNS_PER_NUMBER : [Infinity]).map((turnsPerNumber) =>
        checkLine(tree, tree.root, tokens, numbering, { isOnTime, turnsPerNumber }),
      ),
    );
    const report = (fault: Fault): void => {
      const setup = fault === line.fault ? positionAsPrinted(tree, line) : undefined;
      if (problems.length < MAX_PROBLEMS || fault === (line.fault ?? game.fault))
        keep(fault, 'bad-record', setup && { ...setup, ...inSource(source, setup) });
    };
    grow({ tree, text: plain, report }, game, line);
    const doubts = doubtsIn(line);
    const firstPlayed = doubts.find(({ isAction }) => isAction);
    for (const doubt of doubts.filter((one) => one.isMention || one === firstPlayed).slice(0, MAX_PROBLEMS))
      keep(unsureOf(doubt), 'unsure');
    return { record: writeWithinLimits(tree).record, problems: problems.sort((a, b) => a.start - b.start) };
  } catch (error) {
    // The heading gives no game to start from, or the text is past a limit.
    if (!(error instanceof Fault || error instanceof SigaError)) throw error;
    problems.length = 0;
    keep(error instanceof Fault ? error : new Fault({ start: 0, end: 0 }, error));
    return { record: withComment(blank, source), problems };
  }
}

/** The text with a `Setup` at a problem's place. What it replaces is kept as a comment. */
export function withSetup(text: string, { position, start, end }: Setup): string {
  const printed = start < end ? `{${escapeComment(text.slice(start, end))}}` : '';
  return `${text.slice(0, start)}[Setup "${position}"] ${printed}${text.slice(end)}`;
}

/** The reading that gets furthest, and of those the first that leaves the fewest squares in doubt. */
function likeliest(lines: CheckedLine[]): CheckedLine {
  const reachOf = ({ fault }: CheckedLine): number => fault?.start ?? Number.MAX_VALUE;
  return lines.sort((a, b) => reachOf(b) - reachOf(a) || doubtsIn(a).length - doubtsIn(b).length)[0];
}

/** The squares in sentences, played or not, but for those that their turn's own number or a due removal vouches for. */
function doubtsIn({ replayed, fault }: CheckedLine): Replayed[] {
  let numberedTurn = 0;
  return replayed.filter(({ token, moment, isAction, isMention }) => {
    if (token.kind === 'number') numberedTurn = moment.turn;
    const isGuess = isAction && token.inSentence && moment.turn > numberedTurn && moment.phase !== 'remove';
    return (isMention || isGuess) && token.start < (fault?.start ?? Infinity);
  });
}

function unsureOf({ token, isMention }: Replayed): Fault {
  const values = { text: quote(token.squares?.join('-') || token.text) };
  return isMention
    ? faultAt(token, 'not-played', '{text} stands in a sentence, so it was kept as a comment and not played', values)
    : faultAt(token, 'was-played', '{text} stands in a sentence, and was played. Check the game from here', values);
}

function inSource(source: string, span: Span): Span {
  const [start, end] = offsetsInSource(source, [span.start, span.end]);
  return { start, end };
}

/** The record of a game with no actions, with the comment if it fits. */
function withComment(game: Game, comment: string): string {
  try {
    game.annotate({ comment });
  } catch (error) {
    if (!(error instanceof SigaError)) throw error;
  }
  return game.toRecord();
}

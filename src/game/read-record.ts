import type { WrittenAction } from '../notation/actions.js';
import { unescapeText } from '../notation/escapes.js';
import { parseMarks } from '../notation/marks.js';
import { emptyArrangement, parsePosition } from '../notation/positions.js';
import { assertRecordFits } from '../notation/record-limits.js';
import { locateInSource, stripMarkup } from '../notation/record-markup.js';
import { type Token, tokenise } from '../notation/record-tokens.js';
import { parseRules } from '../notation/rule-sets.js';
import { SigaError, quote } from '../notation/siga-error.js';
import { normalise } from '../notation/spelling.js';
import { parseSize, parseSquare } from '../notation/squares.js';
import { PASS, PLACE, REMOVE, STEP } from '../rules/actions.js';
import { type Arrangement, PLACING, REMOVING } from '../rules/position.js';
import { NO_SQUARE, SIZES } from '../rules/squares.js';
import { type GameNode, type Notes, lineFrom } from './game-node.js';
import { GameTree, assertVictims } from './game-tree.js';
import type { GameOptions } from './state.js';

/** The tags that the tree itself answers. */
type OwnTag = 'size' | 'rules' | 'position' | 'result' | 'reason';

/** Reads a record. `defaults` hold where it names no size, rules or start, and a fault in them keeps its own code. */
export function readRecord(text: string, defaults: GameOptions): GameTree {
  return new RecordReader(String(text), defaults).tree;
}

class RecordReader {
  readonly tree: GameTree;
  readonly #source: string;
  readonly #tokens: Token[];
  readonly #ownTags: Partial<Record<OwnTag, Token>> = {};
  #next = 0;

  constructor(source: string, defaults: GameOptions) {
    assertRecordFits(source.length);
    assertRecordFits(new TextEncoder().encode(source).length);
    this.#source = source;
    const tokens = tokenise(stripMarkup(source), (offset, cause) => this.#refuse({ offset }, cause));
    if (tokens.length && tokens.every(({ kind }) => kind === 'title'))
      this.#refuse(tokens[0], `There is no action or tag in ${quote(tokens[0].text)}`);
    const tags: GameTree['tags'] = [];
    this.#tokens = this.#takeTags(tokens, tags);
    this.tree = this.#plant(defaults);
    this.tree.tags = tags;
    this.#readLine(this.tree.root);
    this.#readOutcome();
  }

  #refuse({ offset }: Pick<Token, 'offset'>, cause: string): never {
    throw new SigaError('bad-record', cause, locateInSource(this.#source, offset));
  }

  /** Runs `read` on the token's text, and blames the token for any refusal. */
  #at<T>(token: Token, read: (text: string) => T): T {
    try {
      return read(unescapeText(token.text));
    } catch (error) {
      if (error instanceof SigaError) this.#refuse(token, error.message);
      throw error;
    }
  }

  /** Files the tags and the title, and returns the other tokens. A `Result` after the header's stays in its place. */
  #takeTags(tokens: Token[], tags: GameTree['tags']): Token[] {
    let titled = tokens.some(({ name }) => /^title$/i.test(name));
    let begun = false;
    return tokens.filter((token) => {
      const { kind, text } = token;
      const name = token.name.toLowerCase() as OwnTag;
      begun ||= !/^(tag|title|comment)/.test(kind);
      if (kind === 'title' && !titled) {
        titled = true;
        tags.push(['Title', text]);
      } else if (kind !== 'tag' || (name === 'result' && (begun || this.#ownTags.result))) return true;
      else if (!/^(size|rules|position|result|reason)$/.test(name))
        tags.push([unescapeText(token.name), unescapeText(text)]);
      else if (this.#ownTags[name] || (begun && name !== 'reason'))
        this.#refuse(token, `The ${token.name} tag may stand only once, before the first action`);
      else this.#ownTags[name] = token;
      return false;
    });
  }

  #plant(defaults: GameOptions): GameTree {
    const tags = this.#ownTags;
    const rules = tags.rules ? this.#at(tags.rules, parseRules) : parseRules(defaults.rules ?? '');
    let size = tags.size && this.#at(tags.size, parseSize);
    if (tags.position) {
      return this.#at(tags.position, (text) => {
        const start = parsePosition(text);
        if (size && size !== start.size)
          throw new SigaError('bad-position', `This position is not ${size}×${size} like the game`);
        return new GameTree(start, rules);
      });
    }
    const setup = this.#tokens.find(({ kind }) => kind === 'setup');
    const start: Arrangement = defaults.position
      ? parsePosition(defaults.position)
      : emptyArrangement(parseSize(defaults.size ?? 5));
    size ??= setup && this.#at(setup, parsePosition).size;
    // The smallest board that holds every square. One that no board holds is refused in its turn.
    const squares = this.#tokens.flatMap((token) => token.squares).filter((name) => parseSquare(name, 9) !== NO_SQUARE);
    size ??=
      SIZES.find((fit) => fit >= start.size && squares.every((name) => parseSquare(name, fit) !== NO_SQUARE)) ?? 9;
    return new GameTree(size === start.size ? start : emptyArrangement(size), rules);
  }

  /** Reads the main line, or the variation that `opening` opens, as a continuation of `start`. */
  #readLine(start: GameNode, opening?: Token): void {
    const { tree } = this;
    const lead: Notes = {};
    let node = start;
    let afterStep = false;
    for (let token; (token = this.#tokens[this.#next++]);) {
      const { kind, text, squares } = token;
      const previous = node;
      if (kind === 'comment' || kind === 'title') {
        if (opening && node === start) this.#readComment(token, lead, 'lead');
        else this.#readComment(token, node);
      } else if (kind === 'number') {
        // Numbering varies from book to book, but a stray digit is more likely half of a square.
        if (Number(text) !== node.turn && /\d$/.test(text))
          this.#refuse(token, `${quote(text)} is not a square, and this is turn ${node.turn}`);
        afterStep = false;
      } else if (kind === 'open' || kind === 'close' || kind === 'glyph') {
        if (node === start || (kind === 'glyph' && node.glyph))
          this.#refuse(token, `This ${text} must follow an action`);
        if (kind === 'close') return;
        if (kind === 'glyph') node.glyph = text;
        else this.#readLine(node.parent as GameNode, token);
      } else {
        const { phase } = tree.boardAt(node);
        const isVictim: boolean =
          afterStep &&
          (kind === 'victim' ||
            (kind === 'cross' ? phase !== REMOVING : kind === 'square' && node.victims.includes(squares[0])));
        // The squares of a step may have any words between them, or none.
        if (
          !isVictim &&
          kind === 'square' &&
          phase !== PLACING &&
          phase !== REMOVING &&
          this.#tokens[this.#next]?.kind === kind
        ) {
          squares.push(...this.#tokens[this.#next++].squares);
        }
        node = this.#at(token, (value) => {
          if (isVictim) assertVictims(previous, squares);
          if (kind === 'tag') return this.#readResult(token, previous);
          if (kind === 'setup') return tree.addSetup(previous, parsePosition(value));
          return isVictim ? previous : tree.addAction(previous, toAction(token));
        });
        afterStep = isVictim || squares.length > 1;
        if (previous === start && node !== start) Object.assign(node, lead);
      }
    }
    if (opening) this.#refuse(opening, 'This ( is never closed');
  }

  #readComment(token: Token, notes: Notes, field: 'comment' | 'lead' = 'comment'): void {
    const words = token.text
      .replace(/ ?\[%marks\b([^\]]*)(\]?)/gi, (found, text: string, bracket: string, index: number) => {
        const place = { ...token, text: '', offset: token.offset + index + 1 + found.indexOf('[') };
        if (!bracket) this.#refuse(place, 'This [ is never closed');
        for (const mark of this.#at(place, () => parseMarks(text, this.tree.size))) (notes.marks ??= []).push(mark);
        return '';
      })
      .trim();
    if (words) notes[field] = (notes[field] ? `${notes[field]} ` : '') + unescapeText(words);
  }

  /** Ends the line at `node`, unless play has ended it already. */
  #readResult(token: Token, node: GameNode): GameNode {
    const result = normalise(token.text).trim();
    if (/^[*?]?$/.test(result)) return node;
    const winner = result === 'black' || result === 'white' ? result : null;
    if (!winner && !/^(draw|½-½|1\/2-1\/2)$/.test(result))
      this.#refuse(token, `The Result must be black, white or draw, not ${quote(token.text)}`);
    if (!node.outcome) return this.tree.addEnding(node, { winner, reason: winner ? 'resignation' : 'agreement' });
    if (node.outcome.winner !== winner)
      this.#refuse(token, `The game's result is ${node.outcome.winner ?? 'draw'}, not ${result}`);
    return node;
  }

  #readOutcome(): void {
    const { result, reason } = this.#ownTags;
    let end = lineFrom(this.tree.root).pop() as GameNode;
    if (result) end = this.#readResult(result, end);
    if (!reason) return;
    const stated = normalise(reason.text).trim();
    // A reason in the author's own words, such as "time", can be neither checked nor shown in a state.
    if (!/^(captured-all|repetition|stall|resignation|agreement|[*?]?)$/.test(stated)) this.#readComment(reason, end);
    else if (stated[1] && stated !== end.outcome?.reason)
      this.#refuse(reason, `The actions and the Result do not end the game by ${stated}`);
  }
}

function toAction({ kind, squares }: Token): WrittenAction {
  return {
    kind: squares.length > 1 ? STEP : kind === 'square' ? PLACE : kind === 'pass' ? PASS : REMOVE,
    squares: squares.slice(0, 2),
    victims: squares.slice(2),
  };
}

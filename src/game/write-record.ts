import { makeMarks } from '../notation/marks.js';
import { emptyArrangement, makePosition } from '../notation/positions.js';
import { escapeCommand, escapeComment, escapeTagName, escapeTagValue } from '../notation/escapes.js';
import { makeRules } from '../notation/rule-sets.js';
import { type GameNode, type Notes, lineFrom, longForm, mainLine, opensTry } from './game-node.js';
import type { GameTree } from './game-tree.js';

const LINE_LENGTH = 72;

/** The same game always gives the same text. */
export function writeRecord({
  root,
  size,
  rules,
  tags: otherTags,
}: Pick<GameTree, 'root' | 'size' | 'rules' | 'tags'>): string {
  const end = mainLine(root).pop() as GameNode;
  const tags = [...otherTags, ['Size', `${size}`], ['Rules', makeRules(rules)]];
  if (root.position !== makePosition(emptyArrangement(size))) tags.push(['Position', root.position]);
  if (end.outcome) tags.push(['Result', resultOf(end)], ['Reason', end.outcome.reason]);

  const lines: string[] = [];
  let line = '';
  const write = (text: string, mayWrap?: boolean): void => {
    if (mayWrap && line.length > LINE_LENGTH) {
      lines.push(line);
      line = '';
    }
    line += line && text ? ` ${text}` : text;
  };

  /** Writes `node` with its notes, and returns the last turn that has its number. */
  const writeNode = (node: GameNode, numbered: number, opening: string): number => {
    const turn = node.kind === 'action' ? (node.parent as GameNode).turn : numbered;
    const words = [
      makeComment({ comment: node.lead }),
      turn > numbered ? `${turn}.` : '',
      makeNode(node) + (node.glyph ?? ''),
      makeComment(node, opensTry(node)),
    ];
    write(opening + words.filter(Boolean).join(' '), turn > numbered || !node.action);
    return turn;
  };

  const writeLineAfter = (start: GameNode, numbered: number): void => {
    for (const {
      children: [node, ...variations],
    } of lineFrom(start)) {
      // The header tells of a plain ending.
      if (
        !node ||
        (node === end &&
          node.kind === 'ending' &&
          !variations.length &&
          !node.glyph &&
          !node.lead &&
          !makeComment(node))
      )
        return;
      const turn = writeNode(node, numbered, '');
      for (const variation of variations) {
        writeLineAfter(variation, writeNode(variation, numbered, '('));
        line += ')';
      }
      numbered = turn;
    }
  };

  write(makeComment(root));
  writeLineAfter(root, 0);
  return [...tags.map(([name, value]) => makeTag(name, value)), '', ...lines, line && `${line}\n`].join('\n');
}

function makeNode(node: GameNode): string {
  if (node.kind === 'action') return longForm(node);
  if (node.kind === 'setup') return makeTag('Setup', node.position);
  // A Result alone is a resignation or an agreement.
  const result = makeTag('Result', resultOf(node));
  return node.outcome?.reason === 'timeout' ? `${result} ${makeTag('Reason', 'timeout')}` : result;
}

function resultOf({ outcome }: GameNode): string {
  return outcome?.winner ?? 'draw';
}

function makeTag(name: string, value: string): string {
  return `[${escapeTagName(name)} "${escapeTagValue(value)}"]`;
}

function makeComment({ comment, marks, wrong, commands = [] }: Notes, isTry?: boolean): string {
  const parts = [
    comment && escapeComment(comment),
    marks?.length && `[%marks ${makeMarks(marks)}]`,
    wrong && `[%wrong ${escapeCommand(wrong)}]`,
    ...commands.map((command) => `[%${escapeCommand(command)}]`),
    isTry && '[%try]',
  ].filter(Boolean);
  return parts.length ? `{${parts.join(' ')}}` : '';
}

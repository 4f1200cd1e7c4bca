// The first format of a draft (`siga-demo:lesson:1`): one board, whose moves were a tree of plain objects.
import { Game } from '../../game/game.js';
import type { Annotation } from '../../game/annotation.js';
import { parseMarks } from '../../notation/marks.js';
import type { Size } from '../../rules/squares.js';
import { fieldsOf, parseJson, textOf, toUnit } from '../unit/json.js';
import { movesOf } from '../unit/moves.js';
import { Problem, readingBoard, succeeds } from '../unit/problem.js';
import { checkBoards, sizeOf } from '../unit/start.js';
import type { Language, Unit } from '../unit/unit.js';
import type { Addresses } from './addresses.js';

export function readFirstDraft(text: string, language: Language): { unit: Unit; addresses: Addresses } {
  const draft = fieldsOf(parseJson(text));
  const root = fieldsOf(draft.root);
  const start = startOf(draft.start);
  // Moves that did not fit the start were kept, beside the last start that they did fit.
  const playedFrom = [start, startOf(draft.playedFrom ?? start)].find((from) => succeeds(() => replay(root, from)));
  const hasMoves = childrenOf(root).length > 0;
  if (!playedFrom && hasMoves) throw new Problem('problem-damaged');
  const chapter = {
    ...start,
    kind: draft.kind || (hasMoves ? 'replay' : 'diagram'),
    caption: draft.caption ?? '',
    marks: readingBoard(1, () => notesOf(root, sizeOf(start)).marks),
    record: movesOf(replay(root, playedFrom ?? {})).record,
  };
  return {
    unit: checkBoards(toUnit({ language, theme: draft.theme ?? 'sand', chapters: [chapter] })),
    addresses: { script: textOf(draft.scriptUrl ?? '').trim(), viewer: textOf(draft.viewerUrl ?? '').trim() },
  };
}

function startOf(data: unknown): { position: string; rules: string } {
  const { position, rules } = fieldsOf(data);
  return { position: textOf(position), rules: textOf(rules) };
}

function childrenOf({ children }: Record<string, unknown>): Record<string, unknown>[] {
  if (!Array.isArray(children)) throw new Problem('problem-damaged');
  return children.map(fieldsOf);
}

function replay(root: Record<string, unknown>, start: { position?: string; rules?: string }): Game {
  const game = new Game(start);
  const pending = [{ entry: root, node: game.node }];
  for (const { entry, node } of pending) {
    game.show(node);
    game.annotate(notesOf(entry, game.tree.size));
    for (const child of childrenOf(entry)) {
      game.show(node);
      game.addVariation(textOf(child.action));
      pending.push({ entry: child, node: game.node });
    }
  }
  return game;
}

/** Marks were kept as typed, with no escapes. One that a smaller board had lost its square to joins the comment. */
function notesOf(entry: Record<string, unknown>, size: Size): Annotation {
  const escaped = (marks: string): string => marks.replaceAll('\\', '\\\\');
  const isReadable = (marks: string): boolean => succeeds(() => parseMarks(escaped(marks), size));
  const typed = textOf(entry.marks);
  const marks = isReadable(typed) ? [typed] : typed.split(/\s+/);
  return {
    comment: [textOf(entry.comment), ...marks.filter((mark) => !isReadable(mark))].join(' '),
    marks: escaped(marks.filter(isReadable).join(' ')),
    glyph: textOf(entry.glyph) as Annotation['glyph'],
  };
}

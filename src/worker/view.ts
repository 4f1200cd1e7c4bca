import { type GameNode, lineFrom, longForm, pathTo } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import type { State } from '../game/state.js';
import { makeAction } from '../notation/actions.js';
import { makeCells } from '../notation/positions.js';
import { quietStepLimit } from '../rules/rule-set.js';
import type { ActionFacts, Duty, ListedMove, View } from './protocol.js';
import { type Table, factsAt, factsOf, gameOf, openerOf, playerAt, shownNode } from './table.js';
import { firstStray } from './variations.js';

/** The move list holds at most this many entries around the present one, so that a huge record stays quick. */
const LISTED_MOVES = 1000;

export function viewOf(table: Table): View {
  if (table.sketch) return table.sketch;
  const game = gameOf(table);
  const { tree, node, state } = game;
  const shown = shownNode(node);
  const board = tree.boardAt(node);
  const choices = (state.outcome ? [] : board.legalActions()).map((action) =>
    factsOf(makeAction(action, tree.size), state.player, tree.victimsOf(node, action)),
  );
  const moves = listMoves(tree.root, 0, []);
  const firstListed = Math.max(
    0,
    Math.min(moves.findIndex(({ id }) => id === shown.id) - LISTED_MOVES / 2, moves.length - LISTED_MOVES),
  );
  return {
    size: tree.size,
    rules: tree.rules,
    cells: makeCells(board.position()),
    position: node.position,
    marks: shown.marks ?? [],
    game: {
      state,
      duty: dutyOf(game, state, choices),
      choices,
      last: factsAt(shown),
      opener: openerOf(game),
      quietStepLimit: quietStepLimit(tree.size),
      nodeId: shown.id,
      title: tree.tags.find(([name]) => name === 'Title')?.[1],
      comment: commentOf(shown),
      hasComments: !!tree.root.comment || moves.some((move) => move.comment ?? move.lead),
      undoers: node === shown ? [...new Set(pathTo(node).slice(0, -1).map(playerAt))] : ['black', 'white'],
      canRedo: node.children.length > 0,
      strays: !!firstStray(table),
      moves: moves.slice(firstListed, firstListed + LISTED_MOVES),
    },
  };
}

export function commentOf({ lead, comment }: GameNode): string {
  return [lead, comment].filter(Boolean).join(' ');
}

function dutyOf(game: Game, { phase, legal, stones }: State, choices: ActionFacts[]): Duty {
  if (phase === 'place') return (stones.black + stones.white) % 2 ? 'place-one' : 'place-two';
  if (phase === 'chain') return legal.includes('pass') ? 'chain-optional' : 'chain';
  if (phase === 'remove') return 'remove';
  if (legal[0] === 'pass') return 'pass';
  return game.tree.rules.capture === 'compulsory' && choices[0]?.captured.length ? 'capture' : 'move';
}

/** Lists the line that starts at `first` in a record's order: each variation follows the action that it replaces. */
function listMoves(first: GameNode, depth: number, moves: ListedMove[]): ListedMove[] {
  let startsParagraph = true;
  for (const node of lineFrom(first)) {
    const { id, parent, kind, glyph = '', lead, comment } = node;
    if (!parent || kind === 'ending') continue;
    const turn = startsParagraph || parent.turn !== parent.parent?.turn ? parent.turn : undefined;
    moves.push({
      id,
      text: kind === 'setup' ? '' : longForm(node) + glyph,
      turn,
      lead,
      comment,
      depth,
      startsParagraph,
    });
    const variations = parent.children[0] === node ? parent.children.slice(1) : [];
    for (const variation of variations) listMoves(variation, depth + 1, moves);
    startsParagraph = variations.length > 0;
  }
  return moves;
}

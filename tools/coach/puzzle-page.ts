import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { gainIn, hasWall } from '../../src/ai/balance.js';
import { type GameNode, lineFrom, pathTo, playerAt } from '../../src/game/game-node.js';
import type { GameTree } from '../../src/game/game-tree.js';
import { parsePosition } from '../../src/notation/positions.js';
import { makeSquare } from '../../src/notation/squares.js';
import { BLACK, WHITE } from '../../src/rules/position.js';
import type { Value } from '../solver/solver.js';
import { WORDS, type Words } from './puzzle-words.js';

export interface Puzzle {
  theme: keyof Words['titles'];
  grade: keyof Words['grades'];
  /** The main line is the solution, and each other action of the reader's opens a variation. */
  tree: GameTree;
  /** For the reader: at the start, and after the action that opens each variation. */
  values: Map<GameNode, Value>;
}

/** Gives a text in English, and keeps its translations. */
type Say = (text: (words: Words) => string) => string;

/** Writes demo/proven.html, and its Polish and Arabic. */
export function writePuzzlePage(puzzles: Puzzle[]): void {
  const texts = new Map<string, Parameters<Say>[0]>();
  const say: Say = (text) => {
    texts.set(text(WORDS.en), text);
    return text(WORDS.en);
  };
  writeFileSync('demo/proven.html', page(puzzles, say));
  for (const language of ['pl', 'ar'] as const) {
    const path = `demo/${language}/proven.js`;
    const pairs = Object.fromEntries([...texts].map(([english, text]) => [english, text(WORDS[language])]));
    const script = `// Model-made translation, written out by tools/coach/puzzle-page.ts.
      window.addTranslations(${JSON.stringify(pairs)});`;
    writeFileSync(path, script);
    execFileSync('npx', ['prettier', '--write', path]);
  }
}

function page(puzzles: Puzzle[], say: Say): string {
  return `<!doctype html>
<!-- Written by tools/coach/puzzle-page.ts. -->
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${say((words) => words.pageTitle)}</title>
  <link rel="icon" href="icon.svg">
  <link rel="stylesheet" href="site.css">
  <script src="site.js" data-words="proven" data-scripts="../dist/siga-board.js"></script>
</head>
<body class="lesson">
<header></header>
<main>
  <h1>${say((words) => words.heading)}</h1>
  <p class="lead">${say((words) => words.lead)}</p>

  <siga-lesson storage-key="siga-demo:proven" hide="hand-in">
${puzzles.map((puzzle, index) => chapter(puzzle, index + 1, say)).join('\n\n')}

    <div slot="end" class="onward">
      <p>${say((words) => words.onward)}</p>
      <a class="button primary" href="index.html">${say((words) => words.play)}</a>
      <a class="button" href="builder.html">${say((words) => words.build)}</a>
    </div>
  </siga-lesson>
</main>
</body>
</html>
`;
}

function chapter(puzzle: Puzzle, number: number, say: Say): string {
  const { theme, grade, tree, values } = puzzle;
  const { root } = tree;
  const task = say((words) => words.task(playerAt(root), values.get(root) === 1));
  // Progress is stored by id, so a puzzle keeps its own when the page is written again.
  const id = `at-${root.position.replaceAll(/\W/g, '-')}`;
  return `    <section id="puzzle-${number}">
      <h2>${say((words) => words.titles[theme])}</h2>
      <p class="goal"><span class="grade">${say((words) => words.grades[grade])}</span> ${task}</p>
      <siga-board id="${id}" mode="puzzle" controls="minimal" position="${root.position}" record="
        {${say((words) => words.openings[theme])}}
        ${lineText(root.children[0], puzzle, say, '        ')}
      ">
        <span slot="fallback">${stonesOf(root.position)}</span>
      </siga-board>
    </section>`;
}

/** A line from `first` on, with each variation on a row of its own. */
function lineText(first: GameNode, puzzle: Puzzle, say: Say, indent: string): string {
  const { tree, values } = puzzle;
  const end = lineFrom(tree.root).at(-1);
  const texts = lineFrom(first).map((node) => {
    const [continuation, ...variations] = (node.parent as GameNode).children;
    const isWrong = (values.get(node) ?? 1) < (values.get(tree.root) as Value);
    const glyph = isWrong ? '?' : values.has(node) || node === tree.root.children[0] ? '!' : '';
    const comment = isWrong || node === end ? ` {${say((words) => verdictOn(node, puzzle, words))}}` : '';
    const others = node === continuation ? variations : [];
    const rows = others.map((other) => `\n${indent}(${lineText(other, puzzle, say, `${indent}  `)})`).join('');
    return `${node.action}${glyph}${comment}${rows ? `${rows}\n${indent}` : ' '}`;
  });
  return texts.join('').trimEnd();
}

/** What the line through `node` comes to. Its stones are counted from the puzzle's start. */
function verdictOn(node: GameNode, { tree, values }: Puzzle, words: Words): string {
  const reader = playerAt(tree.root);
  const endOf = (from: GameNode): GameNode => lineFrom(from).at(-1) as GameNode;
  const gainAt = (from: GameNode): number => gainIn(pathTo(endOf(from)).slice(1), reader);
  const gain = gainAt(node);
  const isSolution = node === endOf(tree.root);
  const trade = gain > 0 ? words.gains(gain) : gain < 0 && words.costs(-gain);
  const tradeText = trade ? `${gain > 0 === isSolution ? ':' : words.though} ${trade}` : '';
  if (isSolution) return `${words.verdicts[values.get(tree.root) ? 'won' : 'held']}${tradeText}.`;
  const shortfall = gainAt(tree.root) - gain;
  const isWalled = !values.get(node) && hasWall(tree.boardAt(endOf(node)), reader === 'black' ? WHITE : BLACK);
  return [
    `${words.verdicts[values.get(node) ? 'lost' : 'drawn']}${tradeText}.`,
    isWalled ? words.wall : shortfall > 0 ? words.better(shortfall) : words.holds,
  ].join(' ');
}

/** What a reader without scripts is told of the position. */
function stonesOf(position: string): string {
  const { cells, size } = parsePosition(position);
  const squaresOf = (side: number): string[] =>
    cells.flatMap((cell, square) => (cell === side ? [makeSquare(square, size)] : [])).sort();
  return `Black: ${squaresOf(BLACK).join(', ')}. White: ${squaresOf(WHITE).join(', ')}.`;
}

import { type Proof, type Step, gainOf } from './proof.js';

/** Each theme's title, and the words that open its puzzles. */
export const THEMES = {
  chain: { title: 'Order of a chain', lead: 'You must capture, and the order matters.' },
  sacrifice: { title: 'Sacrifice', lead: 'Your opponent must capture too. Make use of that.' },
  block: { title: 'The block', lead: 'Whoever blocks the other side must remove a stone of their own.' },
  placing: { title: 'The last stones placed', lead: 'Picture the full board, and Black’s first step.' },
};

export interface Puzzle extends Proof {
  theme: keyof typeof THEMES;
  grade: 'Easy' | 'Medium' | 'Hard';
}

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** The text of demo/proven.html. */
export function puzzlePage(puzzles: Puzzle[]): string {
  return `<!doctype html>
<!-- Written by tools/coach/mine-puzzles.ts. -->
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Proven Siga puzzles</title>
  <link rel="icon" href="icon.svg">
  <link rel="stylesheet" href="site.css">
  <script defer src="site.js"></script>
  <script defer src="../dist/siga-board.js"></script>
</head>
<body class="lesson">
<header></header>
<main>
  <h1>Proven puzzles</h1>
  <p class="lead">Machine-made: a program found, graded and annotated them. The exact solution of 5×5 proves that one action alone keeps the win or saves the draw.</p>

  <siga-lesson storage-key="siga-demo:proven">
${puzzles.map((puzzle, index) => chapter(puzzle, index + 1)).join('\n\n')}
  </siga-lesson>
</main>
</body>
</html>
`;
}

function chapter(puzzle: Puzzle, number: number): string {
  const { theme, grade, value, solution, refutations } = puzzle;
  const [first, ...rest] = solution;
  const { position, player } = first.before;
  const record = [
    `{${THEMES[theme].lead}}`,
    `${first.action}!`,
    ...refutations.map(({ value, steps }) => {
      const [wrong, ...replies] = steps;
      const verdict = `${value ? 'That loses' : 'That only draws'}${tradeIn(steps, -1)}.`;
      return `(${wrong.action}? {${verdict}} ${actionsOf(replies)})`;
    }),
    `${actionsOf(rest)} {${value ? 'The win is safe' : 'The draw is safe'}${tradeIn(solution, 1)}.}`.trim(),
  ];
  // Progress is stored by id, so a puzzle keeps its own when the page is mined again.
  const id = `at-${position.replaceAll(/\W/g, '-')}`;
  return `    <section id="puzzle-${number}">
      <h2>${THEMES[theme].title} (${grade.toLowerCase()})</h2>
      <p class="goal">${player === 'black' ? 'Black' : 'White'} to play and ${value ? 'keep the win' : 'save the draw'}.</p>
      <siga-board id="${id}" mode="puzzle" controls="minimal" position="${position}">
        ${record.join('\n        ')}
      </siga-board>
    </section>`;
}

function actionsOf(steps: Step[]): string {
  return steps.map(({ action }) => action).join(' ');
}

/** `expected` is the sign of the gain that would fit the verdict. */
function tradeIn(steps: Step[], expected: 1 | -1): string {
  const gain = gainOf(steps);
  if (!gain) return '';
  const stones = `${NUMBERS[Math.abs(gain)]} stone${Math.abs(gain) > 1 ? 's' : ''}`;
  return `${gain * expected > 0 ? ':' : ', though'} this line ${gain > 0 ? 'gains' : 'costs'} ${stones}`;
}

/** Puzzles and goals. */
export const puzzle = {
  'find-best': 'Find the best play.',
  correct: 'Right!',
  wrong: 'Wrong. Try again.',
  'task-shown': 'Solution shown',
  solved: 'Solved!',
  restart: 'Start over',
  solution: 'Show the solution',
  'goal-win': 'Goal: win',
  'goal-draw': 'Goal: draw or win',
  'goal-capture': 'Goal: capture a stone',
  'goal-place': 'Goal: place all the stones',
  'goal-met': 'Goal met!',
  'goal-missed': 'Goal missed.',
  practice: 'This was practice: your first result stands.',
  'goal-void': 'This goal is decided before the first move.',
};

/** Puzzles and goals. */
export const puzzle = {
  'find-best': 'Znajdź najlepszy ruch.',
  correct: 'Dobrze!',
  wrong: 'Źle. Spróbuj ponownie.',
  'task-shown': 'Pokazano rozwiązanie',
  solved: 'Rozwiązane!',
  restart: 'Od nowa',
  solution: 'Pokaż rozwiązanie',
  'goal-win': 'Cel: wygraj',
  'goal-draw': 'Cel: zremisuj lub wygraj',
  'goal-capture': 'Cel: zbij pionka',
  'goal-place': 'Cel: rozstaw wszystkie pionki',
  'goal-met': 'Cel osiągnięty!',
  'goal-missed': 'Cel nieosiągnięty.',
  practice: 'To ćwiczenie: liczy się pierwszy wynik.',
  'goal-void': 'Ten cel jest rozstrzygnięty przed pierwszym ruchem.',
};

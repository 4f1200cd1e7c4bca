/** The review of a game, and the analysis of a position. */
export const review = {
  review: 'Analiza',
  'better-was': 'Lepsze było {action}.',
  reviewed: { one: '{count} punkt zwrotny', few: '{count} punkty zwrotne', other: '{count} punktów zwrotnych' },
  'previous-mistake': 'Błąd wstecz',
  'next-mistake': 'Błąd dalej',
  'better-line': 'Lepszy wariant',
  'retry-here': 'Spróbuj stąd',
  analysis: 'Ocena pozycji',
  'is-ahead': '{player} mają przewagę {count} pionka',
};

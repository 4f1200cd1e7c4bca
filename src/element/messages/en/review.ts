/** The review of a game, and the analysis of a position. */
export const review = {
  review: 'Review',
  'better-was': 'Better was {action}.',
  reviewed: { one: '{count} turning point found', other: '{count} turning points found' },
  'previous-mistake': 'Previous mistake',
  'next-mistake': 'Next mistake',
  'better-line': 'Better line',
  'retry-here': 'Try again from here',
  analysis: 'Analysis',
  'is-ahead': '{player} is better by {count} stones',
};

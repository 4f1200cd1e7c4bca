/** Why an action was wrong. */
export const reasons = {
  'not-asked': 'This is not the line asked for.',
  'goes-on': 'Suppose you go on with {actions}.',
  'answers-with': '{player} answers {actions}',
  'and-takes': { one: 'and takes a stone', other: 'and takes {count} stones' },
  'had-better': 'You had a stronger play.',
  stones: { one: 'a stone', other: '{count} stones' },
  'reason-loses': '{opponent} can answer {reply} and gain {stones}.',
  'reason-misses': '{action} gains {stones} more.',
  'reason-square': '{opponent} can take the square {action}.',
  'reason-weaker': 'It leaves a weaker position.',
};

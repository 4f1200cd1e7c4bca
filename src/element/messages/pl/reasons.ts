/** Why an action was wrong. */
export const reasons = {
  'not-asked': 'Nie o ten ruch chodzi.',
  'goes-on': 'Załóżmy, że grasz dalej {actions}.',
  'answers-with': '{player} odpowiadają {actions}',
  'and-takes': { one: 'i biją pionka', few: 'i biją {count} pionki', other: 'i biją {count} pionków' },
  'had-better': 'Był lepszy ruch.',
  stones: { one: 'pionka', few: '{count} pionki', other: '{count} pionków' },
  'reason-loses': '{opponent} mogą zagrać {reply} i zyskać {stones}.',
  'reason-misses': '{action} zyskuje o {stones} więcej.',
  'reason-square': '{opponent} mogą zająć pole {action}.',
  'reason-weaker': 'To osłabia pozycję.',
};

/** Puzzles and goals. */
export const puzzle = {
  'find-best': { en: 'Find the best play.', pl: 'Znajdź najlepszy ruch.', ar: 'جد أفضل نقلة.' },
  correct: { en: 'Right!', pl: 'Dobrze!', ar: 'صحيح!' },
  wrong: { en: 'Wrong. Try again.', pl: 'Źle. Spróbuj ponownie.', ar: 'خطأ. جرب مرة أخرى.' },
  solved: { en: 'Solved!', pl: 'Rozwiązane!', ar: 'تم الحل!' },
  retry: { en: 'Try again', pl: 'Spróbuj ponownie', ar: 'جرب مرة أخرى' },
  restart: { en: 'Start over', pl: 'Od nowa', ar: 'ابدأ من جديد' },
  solution: { en: 'Show the solution', pl: 'Pokaż rozwiązanie', ar: 'اعرض الحل' },
  'not-asked': { en: 'This is not the line asked for.', pl: 'Nie o ten ruch chodzi.', ar: 'ليست هذه النقلة المطلوبة.' },
  'goes-on': {
    en: 'Suppose you go on with {actions}.',
    pl: 'Załóżmy, że grasz dalej {actions}.',
    ar: 'لنفرض أنك واصلت {actions}.',
  },
  'answers-with': {
    en: '{player} answers {actions}',
    pl: '{player} odpowiadają {actions}',
    ar: 'يرد {player} بالنقلة {actions}',
  },
  'and-takes': {
    en: { one: 'and takes a stone', other: 'and takes {count} stones' },
    pl: { one: 'i biją pionka', few: 'i biją {count} pionki', other: 'i biją {count} pionków' },
    ar: { one: 'ويأسر حجرًا', two: 'ويأسر حجرين', other: 'ويأسر {count} من أحجارك' },
  },
  'had-better': { en: 'You had a stronger play.', pl: 'Był lepszy ruch.', ar: 'كانت لديك نقلة أفضل.' },

  'goal-win': { en: 'Goal: win', pl: 'Cel: wygraj', ar: 'الهدف: الفوز' },
  'goal-draw': { en: 'Goal: draw or win', pl: 'Cel: zremisuj lub wygraj', ar: 'الهدف: التعادل أو الفوز' },
  'goal-capture': { en: 'Goal: capture a stone', pl: 'Cel: zbij pionka', ar: 'الهدف: أسر حجر' },
  'goal-place': { en: 'Goal: place all the stones', pl: 'Cel: rozstaw wszystkie pionki', ar: 'الهدف: وضع كل الأحجار' },
  'goal-met': { en: 'Goal met!', pl: 'Cel osiągnięty!', ar: 'تحقق الهدف!' },
  'goal-missed': { en: 'Goal missed.', pl: 'Cel nieosiągnięty.', ar: 'لم يتحقق الهدف.' },
};

/** Puzzles. */
export const puzzle = {
  'find-best': { en: 'Find the best play.', pl: 'Znajdź najlepszy ruch.', ar: 'جد أفضل نقلة.' },
  correct: { en: 'Right!', pl: 'Dobrze!', ar: 'صحيح!' },
  wrong: { en: 'Wrong. Try again.', pl: 'Źle. Spróbuj ponownie.', ar: 'خطأ. جرب مرة أخرى.' },
  solved: { en: 'Solved!', pl: 'Rozwiązane!', ar: 'تم الحل!' },
  retry: { en: 'Try again', pl: 'Spróbuj ponownie', ar: 'جرب مرة أخرى' },
  restart: { en: 'Start over', pl: 'Od nowa', ar: 'ابدأ من جديد' },
};

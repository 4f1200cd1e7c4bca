/** The review of a game, and the analysis of a position. */
export const review = {
  review: { en: 'Review', pl: 'Analiza', ar: 'مراجعة' },
  'better-was': { en: 'Better was {action}.', pl: 'Lepsze było {action}.', ar: 'الأفضل {action}.' },
  reviewed: {
    en: { one: '{count} turning point found', other: '{count} turning points found' },
    pl: { one: '{count} punkt zwrotny', few: '{count} punkty zwrotne', other: '{count} punktów zwrotnych' },
    ar: {
      zero: 'لا نقاط تحول',
      one: 'نقطة تحول واحدة',
      two: 'نقطتا تحول',
      few: '{count} نقاط تحول',
      other: '{count} نقطة تحول',
    },
  },
  'previous-mistake': { en: 'Previous mistake', pl: 'Błąd wstecz', ar: 'الخطأ السابق' },
  'next-mistake': { en: 'Next mistake', pl: 'Błąd dalej', ar: 'الخطأ التالي' },
  'better-line': { en: 'Better line', pl: 'Lepszy wariant', ar: 'اللعب الأفضل' },
  'retry-here': { en: 'Try again from here', pl: 'Spróbuj stąd', ar: 'جرب من هنا' },
  stones: {
    en: { one: 'a stone', other: '{count} stones' },
    pl: { one: 'pionka', few: '{count} pionki', other: '{count} pionków' },
    ar: { one: 'حجرًا', two: 'حجرين', few: '{count} أحجار', other: '{count} حجرًا' },
  },
  'reason-loses': {
    en: '{opponent} can answer {reply} and gain {stones}.',
    pl: '{opponent} mogą zagrać {reply} i zyskać {stones}.',
    ar: 'يمكن أن يلعب {opponent} {reply} ويكسب {stones}.',
  },
  'reason-misses': {
    en: '{action} gains {stones} more.',
    pl: '{action} zyskuje o {stones} więcej.',
    ar: '{action} يكسب {stones} أكثر.',
  },
  'reason-square': {
    en: '{opponent} can take the square {action}.',
    pl: '{opponent} mogą zająć pole {action}.',
    ar: 'يمكن أن يأخذ {opponent} المربع {action}.',
  },
  'reason-weaker': {
    en: 'It leaves a weaker position.',
    pl: 'To osłabia pozycję.',
    ar: 'هذا يضعف الوضع.',
  },
  analysis: { en: 'Analysis', pl: 'Ocena pozycji', ar: 'تحليل' },
  'is-ahead': {
    en: '{player} is better by {count} stones',
    pl: '{player} mają przewagę {count} pionka',
    ar: '{player} أفضل بـ {count} حجر',
  },
};

/** The review of a game. */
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
};

/** The review of a game, and the analysis of a position. */
export const review = {
  review: 'مراجعة',
  'better-was': 'الأفضل {action}.',
  reviewed: {
    zero: 'لا نقاط تحول',
    one: 'نقطة تحول واحدة',
    two: 'نقطتا تحول',
    few: '{count} نقاط تحول',
    other: '{count} نقطة تحول',
  },
  'previous-mistake': 'الخطأ السابق',
  'next-mistake': 'الخطأ التالي',
  'better-line': 'اللعب الأفضل',
  'retry-here': 'جرب من هنا',
  analysis: 'تحليل',
  'is-ahead': '{player} أفضل بـ {count} حجر',
};

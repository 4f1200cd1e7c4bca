/** Opening a pasted text, or a file of many games. */
export const opening = {
  games: 'الألعاب',
  'game-of': 'اللعبة {number} من {count}',
  filter: 'ابحث عن لاعب أو تاريخ أو نتيجة',
  'go-on': 'اضبط الوضع وتابع',
};

// Model-made translation.
window.addTranslations({
  'Siga for programmers': 'السيجة للمبرمجين',
  'The board draws only the squares. This page draws the rest from [board.view].':
    'ترسم اللوحة الخانات فقط، وترسم هذه الصفحة الباقي من [board.view].',
  White: 'الأبيض',
  Black: 'الأسود',
  'Black’s prospects': 'فرص الأسود',
  'New game': 'لعبة جديدة',
  'Read [this page’s script].': 'اقرأ [شيفرة هذه الصفحة].',
});

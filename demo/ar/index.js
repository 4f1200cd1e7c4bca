// Model-made translation.
window.addTranslations({
  'Play Siga': 'العب السيجة',
  'Place your stones, then trap theirs. [Learn the rules]': 'ضع أحجارك ثم حاصر أحجار منافسك. [تعلّم القواعد]',
  Settings: 'الإعدادات',
  Rules: 'القواعد',
  Siga: 'السيجة',
  'Seega, the modern game': 'السيجة الحديثة',
  'Ludii’s Seega': 'السيجة حسب لودي',
  'Lane’s account of 1836, on 5×5': 'وصف لين سنة 1836، على 5×5',
  'Siga with optional captures': 'السيجة مع أسر اختياري',
  Theme: 'المظهر',
  Sand: 'رمل',
  Flat: 'مسطح',
  Print: 'للطباعة',
  'Show who stands better': 'أظهر من وضعه أفضل',
  'Your games are kept in this browser. [Put this board on your own page].':
    'ألعابك محفوظة في هذا المتصفح. [ضع هذه اللوحة في صفحتك].',
  'Other rules need a new game. Give up the one on the board?':
    'تغيير القواعد يحتاج إلى لعبة جديدة. هل تترك اللعبة التي على اللوحة؟',
});

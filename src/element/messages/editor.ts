/** The editor. */
export const editor = {
  erase: { en: 'Erase', pl: 'Gumka', ar: 'ممحاة' },
  ring: { en: 'Ring', pl: 'Kółko', ar: 'حلقة' },
  arrow: { en: 'Arrow', pl: 'Strzałka', ar: 'سهم' },
  label: { en: 'Label', pl: 'Litera', ar: 'حرف' },
  clear: { en: 'Clear', pl: 'Wyczyść', ar: 'امسح الكل' },
  'arrow-to': { en: 'Choose where the arrow ends', pl: 'Wybierz koniec strzałki', ar: 'اختر نهاية السهم' },
  'next-player': { en: 'Next to act', pl: 'Ruch mają', ar: 'الدور' },
  phase: { en: 'Phase', pl: 'Etap', ar: 'المرحلة' },
  'phase-place': { en: 'Placing', pl: 'Rozstawianie', ar: 'وضع الأحجار' },
  'phase-move': { en: 'Moving', pl: 'Ruchy', ar: 'التحريك' },
  'phase-chain': { en: 'Chain', pl: 'Dalsze bicie', ar: 'مواصلة الأسر' },
  'phase-remove': { en: 'Removal', pl: 'Zdjęcie pionka', ar: 'رفع حجر' },
  'play-here': { en: 'Play from here', pl: 'Graj stąd', ar: 'العب من هنا' },
  playable: { en: 'This position can be played from', pl: 'Z tej pozycji można grać', ar: 'يمكن اللعب من هذا الوضع' },
  unplayable: { en: 'Not playable.', pl: 'Nie można grać.', ar: 'لا يمكن اللعب.' },
};

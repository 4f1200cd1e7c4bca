/** The editor. */
export const editor = {
  erase: 'ممحاة',
  clear: 'امسح الكل',
  'arrow-to': 'اختر نهاية السهم',
  'next-player': 'الدور',
  phase: 'المرحلة',
  'phase-place': 'وضع الأحجار',
  'phase-move': 'التحريك',
  'phase-chain': 'مواصلة الأسر',
  'phase-remove': 'رفع حجر',
  'play-here': 'العب من هنا',
  playable: 'يمكن اللعب من هذا الوضع',
  unplayable: 'لا يمكن اللعب.',
};

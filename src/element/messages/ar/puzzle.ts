/** Puzzles and goals. */
export const puzzle = {
  'find-best': 'جد أفضل نقلة.',
  correct: 'صحيح!',
  wrong: 'خطأ. جرب مرة أخرى.',
  'task-shown': 'عُرض الحل',
  solved: 'تم الحل!',
  restart: 'ابدأ من جديد',
  solution: 'اعرض الحل',
  'goal-win': 'الهدف: الفوز',
  'goal-draw': 'الهدف: التعادل أو الفوز',
  'goal-capture': 'الهدف: أسر حجر',
  'goal-place': 'الهدف: وضع كل الأحجار',
  'goal-met': 'تحقق الهدف!',
  'goal-missed': 'لم يتحقق الهدف.',
  practice: 'هذا تدريب: النتيجة الأولى هي المحسوبة.',
  'goal-void': 'هذا الهدف محسوم قبل أول نقلة.',
};

/** `<siga-lesson>`. */
export const lesson = {
  chapter: { en: 'Chapter {number} of {total}', pl: 'Rozdział {number} z {total}', ar: 'الفصل {number} من {total}' },
  score: { en: 'Solved: {done} of {total}', pl: 'Rozwiązane: {done} z {total}', ar: 'تم حل {done} من {total}' },
  previous: { en: 'Previous', pl: 'Poprzedni', ar: 'السابق' },
  next: { en: 'Next', pl: 'Dalej', ar: 'التالي' },
  summary: { en: 'Summary', pl: 'Podsumowanie', ar: 'الملخص' },
  name: { en: 'Name', pl: 'Imię i nazwisko', ar: 'الاسم' },
  task: { en: 'Task', pl: 'Zadanie', ar: 'المهمة' },
  'task-result': { en: 'Result', pl: 'Wynik', ar: 'النتيجة' },
  'task-shown': { en: 'Solution shown', pl: 'Pokazano rozwiązanie', ar: 'عُرض الحل' },
  mistakes: { en: 'Mistakes', pl: 'Błędy', ar: 'الأخطاء' },
  hints: { en: 'Hints', pl: 'Podpowiedzi', ar: 'التلميحات' },
  'copy-summary': { en: 'Copy', pl: 'Kopiuj', ar: 'نسخ' },
  'copy-refused': {
    en: 'Copying is not allowed here',
    pl: 'Kopiowanie jest tu niedozwolone',
    ar: 'النسخ غير مسموح هنا',
  },
  print: { en: 'Print', pl: 'Drukuj', ar: 'طباعة' },
  'print-worksheet': { en: 'Print the worksheet', pl: 'Drukuj kartę pracy', ar: 'طباعة ورقة العمل' },
  'print-answers': { en: 'Print with answers', pl: 'Drukuj z odpowiedziami', ar: 'طباعة مع الإجابات' },
  answers: { en: 'Answers', pl: 'Odpowiedzi', ar: 'الإجابات' },
  'progress-unsaved': {
    en: 'This browser cannot save your progress.',
    pl: 'Ta przeglądarka nie może zapisać postępów.',
    ar: 'لا يستطيع هذا المتصفح حفظ تقدمك.',
  },
};

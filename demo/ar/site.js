// Model-made translation.
window.addTranslations({
  Play: 'العب',
  Learn: 'تعلّم',
  'Classic game': 'المباراة الكلاسيكية',
  Puzzles: 'ألغاز',
  'Proven puzzles': 'ألغاز مبرهنة',
  'Lesson builder': 'منشئ الدروس',
  'For programmers': 'للمبرمجين',
  Site: 'صفحات الموقع',
  Language: 'اللغة',
  'This translation is model-made.': 'هذه الترجمة من إعداد نموذج لغوي.',
  'The manual, and the script to download': 'الدليل (بالإنجليزية) والملف البرمجي للتنزيل',
});

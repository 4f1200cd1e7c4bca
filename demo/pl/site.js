// Model-made translation.
window.addTranslations({
  Play: 'Graj',
  Learn: 'Nauka',
  'Classic game': 'Klasyczna partia',
  Puzzles: 'Zadania',
  'Proven puzzles': 'Zadania z dowodem',
  'Lesson builder': 'Kreator lekcji',
  'For programmers': 'Dla programistów',
  Site: 'Strony',
  Language: 'Język',
  'This translation is model-made.': 'To tłumaczenie przygotował model językowy.',
  'The manual, and the script to download': 'Podręcznik (po angielsku) i skrypt do pobrania',
});

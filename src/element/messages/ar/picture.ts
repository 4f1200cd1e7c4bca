/** The words of a picture, and of a board that could not be shown. */
export const picture = {
  board: 'لوحة السيجة، {size} في {size}',
  ring: 'حلقة',
  arrow: 'سهم',
  label: 'حرف',
  located: 'السطر {line}، العمود {column}',
  'load-failed': 'تعذر تحميل جزء من اللوحة.',
  retry: 'جرب مرة أخرى',
};

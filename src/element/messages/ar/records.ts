import type { FaultKey } from '../../../notation/siga-error.js';

/** What is wrong with a record, a position, marks or rules. The English is the error's own message. */
export const records: Record<FaultKey, string> = {
  unreadable: 'تعذرت قراءة {text}. اكتب الحركة مثل a4 أو b2-c2 أو xc2 أو pass',
  unpaired: 'القوس {text} بلا مقابل',
  'needs-action': 'يجب أن تسبق {text} حركة',
  'bad-tag': 'اكتب الوسم مثل [Name "value"]',
  'tag-once': 'يُكتب الوسم {text} مرة واحدة قبل الحركة الأولى',
  'no-record': 'لا سجل لعبة هنا',
  'another-game': 'تبدأ هنا لعبة أخرى',
  'odd-stone': 'في الدور {turn} حجر ناقص أو زائد',
  'turn-goes-on': 'لم ينته الدور {turn}',
  'turn-missing': 'الرقم {turn} لا يناسب هنا: هناك دور ناقص أو النص في أعمدة',
  'wrong-label': 'كُتب {text} على دور الخصم',
  'wrong-victim': 'الحركة {action} لا تأسر {square}',
  'other-ending': 'الحركات لا تناسب النهاية {text}',
  'other-size': 'الوضع لا يناسب اللوحة {size}×{size}',
  'not-one-of': 'اختر بدل {text}: {valid}',
  'not-a-mark': '{text} ليست حلقة (c3) أو سهمًا (b2-c2) أو نصًا (d4=A)',
  'not-a-position': 'الوضع 5 أو 7 أو 9 صفوف من b و w وأرقام، ثم b أو w، ثم place أو move أو chain أو remove',
  'rank-length': 'عدد خانات الصف {rank} هو {squares} بدل {size}',
  'past-limit': 'السجل يتجاوز الحد: {limit}',
  'not-unicode': 'الملف ليس بترميز UTF-8 وستضيع بعض الحروف. احفظ الملف بترميز UTF-8',
  'cut-short': 'قطع سطر فارغ السجل. احذف الأسطر الفارغة من <siga-board>',
  'not-played': 'وردت {text} في جملة، فهي تعليق لا حركة',
  'was-played': 'وردت {text} في جملة وحُسبت حركة. راجع اللعبة من هنا',
};

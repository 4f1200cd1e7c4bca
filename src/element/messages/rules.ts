/** The rules, in a few lines. */
export const rules = {
  rules: { en: 'Rules', pl: 'Zasady', ar: 'القواعد' },
  'rule-place': {
    en: 'Take turns to place two stones, anywhere but the centre. Black starts.',
    pl: 'Stawiajcie na zmianę po dwa pionki, poza środkiem. Czarne zaczynają.',
    ar: 'يضع كل لاعب حجرين في دوره، في غير المركز. يبدأ الأسود.',
  },
  'rule-step': {
    en: 'Then step one stone to an empty square beside it, never diagonally. {player} starts.',
    pl: 'Potem pionek idzie na puste pole obok, nigdy na ukos. {player} zaczynają.',
    ar: 'ثم يتحرك الحجر إلى خانة فارغة بجواره، أفقيًا أو رأسيًا. يبدأ {player}.',
  },
  'rule-capture': {
    en: 'A step captures each enemy stone that it traps against another of yours. Stepping between two enemies is safe.',
    pl: 'Ruch bije każdego pionka przeciwnika, którego zamyka między dwoma twoimi. Wejście między dwa pionki przeciwnika jest bezpieczne.',
    ar: 'تأسر النقلة كل حجر للخصم تحصره بين حجرين من أحجارك. الدخول بين حجرين للخصم آمن.',
  },
  'rule-compulsory': { en: 'If you can capture, you must.', pl: 'Jest obowiązek bicia.', ar: 'الأسر إجباري.' },
  'rule-optional': { en: 'You need not capture.', pl: 'Nie ma obowiązku bicia.', ar: 'الأسر اختياري.' },
  'rule-chain-any': {
    en: 'After a capture you must go on capturing, with any stone.',
    pl: 'Po biciu trzeba bić dalej, dowolnym pionkiem.',
    ar: 'بعد الأسر عليك أن تواصل الأسر بأي حجر.',
  },
  'rule-chain-same': {
    en: 'After a capture the same stone must go on capturing.',
    pl: 'Po biciu ten sam pionek musi bić dalej.',
    ar: 'بعد الأسر عليك أن تواصل الأسر بالحجر نفسه.',
  },
  'rule-chain-same-optional': {
    en: 'After a capture the same stone may go on capturing.',
    pl: 'Po biciu ten sam pionek może bić dalej.',
    ar: 'بعد الأسر يمكن أن تواصل الأسر بالحجر نفسه.',
  },
  'rule-chain-none': { en: 'A capture ends the turn.', pl: 'Bicie kończy kolejkę.', ar: 'الأسر ينهي الدور.' },
  'rule-centre-open': { en: 'The centre is no refuge.', pl: 'Środek nie chroni przed biciem.', ar: 'المركز غير آمن.' },
  'rule-centre-safe': {
    en: 'A stone on the centre is safe.',
    pl: 'Pionek na środku jest bezpieczny.',
    ar: 'الحجر على المركز آمن.',
  },
  'rule-blocked-remove': {
    en: 'If you are blocked, your opponent removes a stone of their own to free you.',
    pl: 'Gdy nie masz ruchu, przeciwnik zdejmuje swojego pionka, by cię uwolnić.',
    ar: 'إذا حوصرت يرفع الخصم حجرًا من أحجاره ليفك الحصار.',
  },
  'rule-blocked-pass': {
    en: 'If you are blocked, you pass.',
    pl: 'Gdy nie masz ruchu, pasujesz.',
    ar: 'إذا حوصرت تمرر الدور.',
  },
  'rule-end': {
    en: 'Capture every enemy stone to win. The same position three times, or {count} steps without a capture, ends the game:',
    pl: 'Zbij wszystkie pionki przeciwnika, by wygrać. Ta sama pozycja trzy razy lub {count} ruchów bez bicia kończy grę:',
    ar: 'تفوز بأسر كل أحجار الخصم. تنتهي اللعبة إذا تكرر الوضع ثلاث مرات، أو بعد {count} نقلة بلا أسر:',
  },
  'rule-stall-draw': { en: 'it is a draw.', pl: 'jest remis.', ar: 'النتيجة تعادل.' },
  'rule-stall-majority': {
    en: 'the side with more stones wins.',
    pl: 'wygrywa ten, kto ma więcej pionków.',
    ar: 'يفوز صاحب الأحجار الأكثر.',
  },
};

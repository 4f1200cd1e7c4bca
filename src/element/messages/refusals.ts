import type { RefusalKey } from '../../game/refusals.js';

/** Why the rules say no. The English is the engine's own. */
export const refusals = {
  black: { pl: 'Czarne', ar: 'الأسود' },
  white: { pl: 'Białe', ar: 'الأبيض' },
  'game-over': { pl: 'Gra skończona', ar: 'انتهت اللعبة' },
  'off-board': { pl: 'Pola {square} nie ma na planszy', ar: '{square} خارج اللوحة' },
  occupied: { pl: 'Pole {square} jest zajęte', ar: 'الخانة {square} مشغولة' },
  'centre-closed': { pl: 'Środek zostaje pusty do końca rozstawiania', ar: 'يبقى المركز فارغًا حتى توضع كل الأحجار' },
  'must-place': { pl: '{player} muszą postawić pionka', ar: 'على {player} أن يضع حجرًا' },
  'must-step': {
    pl: 'Pionki są rozstawione: {player} muszą zrobić ruch',
    ar: 'وُضعت كل الأحجار: على {player} أن يحرك حجرًا',
  },
  'must-remove': {
    pl: '{opponent} są zablokowane: {player} muszą zdjąć swojego pionka',
    ar: '{opponent} محاصر: على {player} أن يرفع حجرًا من أحجاره',
  },
  'no-removal': {
    pl: 'Pionka zdejmuje się tylko wtedy, gdy przeciwnik jest zablokowany',
    ar: 'لا يُرفع حجر إلا إذا كان الخصم محاصرًا',
  },
  'frees-nothing': {
    pl: 'Zdjęcie {square} nic nie da: wybierz pionka obok zablokowanego',
    ar: 'رفع {square} لا يفك الحصار: اختر حجرًا بجوار حجر محاصر',
  },
  'no-stone': { pl: '{player} nie mają pionka na {square}', ar: 'لا يملك {player} حجرًا على {square}' },
  'one-square': { pl: 'Pionek idzie o jedno pole w pionie lub poziomie', ar: 'يتحرك الحجر خانة واحدة أفقيًا أو رأسيًا' },
  'hemmed-in': { pl: 'Pionek na {square} nie ma obok pustego pola', ar: 'لا خانة فارغة بجوار الحجر على {square}' },
  'must-capture': { pl: '{player} muszą bić: {actions}', ar: 'على {player} أن يأسر: {actions}' },
  'same-stone': { pl: 'Tylko pionek na {square} może bić dalej', ar: 'الحجر على {square} وحده يواصل الأسر' },
  'capture-or-end': {
    pl: '{player} mogą tylko bić dalej lub zakończyć kolejkę',
    ar: 'على {player} أن يواصل الأسر أو ينهي الدور',
  },
  'must-pass': { pl: '{player} są zablokowane i muszą spasować', ar: '{player} محاصر وعليه أن يمرر الدور' },
  'no-pass': { pl: '{player} nie mogą teraz spasować', ar: 'لا يمكن أن يمرر {player} الدور الآن' },
  'too-many-stones': { pl: '{player} mają za dużo pionków: najwyżej {count}', ar: 'أحجار {player} أكثر من {count}' },
  'no-stones': { pl: 'Nie ma pionka do ruchu', ar: 'لا حجر يتحرك' },
  'placing-counts': {
    pl: 'Liczba pionków się nie zgadza: stawia się na zmianę po dwa, zaczynają czarne',
    ar: 'عدد الأحجار غير صحيح: يضع كل لاعب حجرين في دوره، ويبدأ الأسود',
  },
  'no-such-phase': { pl: 'W tych zasadach nie ma takiego etapu', ar: 'لا توجد هذه المرحلة في هذه القواعد' },
  'no-capture': { pl: '{player} nie mają dalszego bicia', ar: 'لا يمكن أن يواصل {player} الأسر' },
  'not-blocked': { pl: '{opponent} nie są zablokowane', ar: '{opponent} غير محاصر' },
} satisfies Record<RefusalKey, unknown>;

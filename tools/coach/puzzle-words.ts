import type { Player } from '../../src/game/state.js';

// What the page of proven puzzles says. The Polish and the Arabic are model-made.

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const englishStones = (count: number): string => `${NUMBERS[count]} stone${count > 1 ? 's' : ''}`;

const en = {
  pageTitle: 'Proven Siga puzzles',
  heading: 'Proven puzzles',
  lead:
    'Machine-made: a program found, graded and annotated them. ' +
    'The exact solution of 5×5 proves that one action alone keeps the win or saves the draw.',
  onward: 'Now look for such chances in a game of your own.',
  play: 'Play the computer',
  build: 'Make your own puzzles',
  grades: { Easy: 'Easy', Medium: 'Medium', Hard: 'Hard' },
  titles: {
    chain: 'Order of a chain',
    sacrifice: 'Sacrifice',
    block: 'The block',
    placing: 'The last stones placed',
  },
  openings: {
    chain: 'You must capture, and the order matters.',
    sacrifice: 'Your opponent must capture too. Make use of that.',
    block: 'Whoever blocks the other side must remove a stone of their own.',
    placing: 'Picture the full board, and Black’s first step.',
  },
  task: (player: Player, isWin: boolean): string =>
    `${player === 'black' ? 'Black' : 'White'} to play and ${isWin ? 'keep the win' : 'save the draw'}.`,
  verdicts: { won: 'The win is safe', held: 'The draw is safe', drawn: 'That only draws', lost: 'That loses' },
  though: ', though',
  gains: (count: number): string => `this line gains ${englishStones(count)}`,
  costs: (count: number): string => `this line costs ${englishStones(count)}`,
  better: (count: number): string => `The solution does ${englishStones(count)} better.`,
  wall: 'Your opponent ends up safe behind a wall.',
  holds: 'From there your opponent can hold out for ever.',
};

export type Words = typeof en;

const polishStones = (count: number): string =>
  count === 1 ? 'jednego pionka' : `${count} ${count < 5 ? 'pionki' : 'pionków'}`;

const pl: Words = {
  pageTitle: 'Zadania z Sigi z dowodem',
  heading: 'Zadania z dowodem',
  lead:
    'Te zadania znalazł, ocenił i opisał program. ' +
    'Dokładne rozwiązanie planszy 5×5 dowodzi, że tylko jeden ruch utrzymuje wygraną lub ratuje remis.',
  onward: 'Teraz poszukaj takich okazji we własnej partii.',
  play: 'Zagraj z komputerem',
  build: 'Ułóż własne zadania',
  grades: { Easy: 'Łatwe', Medium: 'Średnie', Hard: 'Trudne' },
  titles: { chain: 'Kolejność bić', sacrifice: 'Ofiara', block: 'Blokada', placing: 'Ostatnie stawiane pionki' },
  openings: {
    chain: 'Musisz bić, a kolejność ma znaczenie.',
    sacrifice: 'Przeciwnik też musi bić. Wykorzystaj to.',
    block: 'Kto zablokuje przeciwnika, musi zdjąć własnego pionka.',
    placing: 'Wyobraź sobie pełną planszę i pierwszy ruch czarnych.',
  },
  task: (player, isWin) =>
    `${player === 'black' ? 'Czarne' : 'Białe'} ${isWin ? 'utrzymują wygraną' : 'ratują remis'}.`,
  verdicts: { won: 'Wygrana utrzymana', held: 'Remis uratowany', drawn: 'To daje tylko remis', lost: 'To przegrywa' },
  though: ', choć',
  gains: (count) => `ten wariant zyskuje ${polishStones(count)}`,
  costs: (count) => `ten wariant kosztuje ${polishStones(count)}`,
  better: (count) => `Rozwiązanie jest lepsze o ${polishStones(count)}.`,
  wall: 'Przeciwnik chowa się bezpiecznie za murem.',
  holds: 'Dalej przeciwnik może bronić się bez końca.',
};

const arabicStones = (count: number): string =>
  ['حجرًا واحدًا', 'حجرين'][count - 1] ?? `${count} ${count < 11 ? 'أحجار' : 'حجرًا'}`;

const ar: Words = {
  pageTitle: 'ألغاز السيجة المبرهنة',
  heading: 'ألغاز مبرهنة',
  lead:
    'وجد هذه الألغاز برنامجٌ وصنّفها وعلّق عليها. ' +
    'يبرهن الحل الدقيق للوحة 5×5 أن نقلة واحدة فقط تحفظ الفوز أو تنقذ التعادل.',
  onward: 'والآن ابحث عن مثل هذه الفرص في مبارياتك.',
  play: 'العب ضد الحاسوب',
  build: 'اصنع ألغازك',
  grades: { Easy: 'سهل', Medium: 'متوسط', Hard: 'صعب' },
  titles: { chain: 'ترتيب السلسلة', sacrifice: 'التضحية', block: 'الحصار', placing: 'وضع آخر الأحجار' },
  openings: {
    chain: 'عليك أن تأسر، والترتيب مهم.',
    sacrifice: 'خصمك مجبر على الأسر أيضًا. استفد من ذلك.',
    block: 'من يحاصر خصمه يرفع حجرًا من أحجاره.',
    placing: 'تخيّل اللوحة ممتلئة، ونقلة الأسود الأولى.',
  },
  task: (player, isWin) =>
    `يلعب ${player === 'black' ? 'الأسود' : 'الأبيض'} ${isWin ? 'ويحفظ الفوز' : 'وينقذ التعادل'}.`,
  verdicts: { won: 'الفوز مضمون', held: 'التعادل مضمون', drawn: 'هذا يتعادل فقط', lost: 'هذا يخسر' },
  though: '، مع أن',
  gains: (count) => `هذا الخط يكسب ${arabicStones(count)}`,
  costs: (count) => `هذا الخط يكلّفك ${arabicStones(count)}`,
  better: (count) => `الحل يزيد عليه ${arabicStones(count)}.`,
  wall: 'يحتمي خصمك في النهاية خلف جدار.',
  holds: 'بعدها يستطيع خصمك أن يصمد إلى الأبد.',
};

export const WORDS = { en, pl, ar };

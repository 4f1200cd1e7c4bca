// Model-made translation, written out by tools/coach/puzzle-page.ts.
window.addTranslations({
  'Proven Siga puzzles': 'ألغاز السيجة المبرهنة',
  'Proven puzzles': 'ألغاز مبرهنة',
  'Machine-made: a program found, graded and annotated them. The exact solution of 5×5 proves that one action alone keeps the win or saves the draw.':
    'وجد هذه الألغاز برنامجٌ وصنّفها وعلّق عليها. يبرهن الحل الدقيق للوحة 5×5 أن نقلة واحدة فقط تحفظ الفوز أو تنقذ التعادل.',
  'Black to play and keep the win.': 'يلعب الأسود ويحفظ الفوز.',
  'Order of a chain': 'ترتيب السلسلة',
  Easy: 'سهل',
  'You must capture, and the order matters.': 'عليك أن تأسر، والترتيب مهم.',
  'That loses: this line costs one stone. The solution does four stones better.':
    'هذا يخسر: هذا الخط يكلّفك حجرًا واحدًا. الحل يزيد عليه 4 أحجار.',
  'The win is safe: this line gains three stones.': 'الفوز مضمون: هذا الخط يكسب 3 أحجار.',
  'That only draws. The solution does two stones better.': 'هذا يتعادل فقط. الحل يزيد عليه حجرين.',
  'The win is safe: this line gains two stones.': 'الفوز مضمون: هذا الخط يكسب حجرين.',
  'That loses: this line costs three stones. The solution does five stones better.':
    'هذا يخسر: هذا الخط يكلّفك 3 أحجار. الحل يزيد عليه 5 أحجار.',
  'White to play and keep the win.': 'يلعب الأبيض ويحفظ الفوز.',
  'That only draws: this line costs one stone. The solution does three stones better.':
    'هذا يتعادل فقط: هذا الخط يكلّفك حجرًا واحدًا. الحل يزيد عليه 3 أحجار.',
  'That only draws, though this line gains one stone. The solution does one stone better.':
    'هذا يتعادل فقط، مع أن هذا الخط يكسب حجرًا واحدًا. الحل يزيد عليه حجرًا واحدًا.',
  'That only draws, though this line gains one stone. Your opponent ends up safe behind a wall.':
    'هذا يتعادل فقط، مع أن هذا الخط يكسب حجرًا واحدًا. يحتمي خصمك في النهاية خلف جدار.',
  'That only draws, though this line gains two stones. Your opponent ends up safe behind a wall.':
    'هذا يتعادل فقط، مع أن هذا الخط يكسب حجرين. يحتمي خصمك في النهاية خلف جدار.',
  'That loses: this line costs four stones. The solution does six stones better.':
    'هذا يخسر: هذا الخط يكلّفك 4 أحجار. الحل يزيد عليه 6 أحجار.',
  'The last stones placed': 'وضع آخر الأحجار',
  'Picture the full board, and Black’s first step.': 'تخيّل اللوحة ممتلئة، ونقلة الأسود الأولى.',
  'That only draws: this line costs one stone. The solution does four stones better.':
    'هذا يتعادل فقط: هذا الخط يكلّفك حجرًا واحدًا. الحل يزيد عليه 4 أحجار.',
  'That only draws. The solution does three stones better.': 'هذا يتعادل فقط. الحل يزيد عليه 3 أحجار.',
  'White to play and save the draw.': 'يلعب الأبيض وينقذ التعادل.',
  Sacrifice: 'التضحية',
  'Your opponent must capture too. Make use of that.': 'خصمك مجبر على الأسر أيضًا. استفد من ذلك.',
  'That loses: this line costs two stones. The solution does two stones better.':
    'هذا يخسر: هذا الخط يكلّفك حجرين. الحل يزيد عليه حجرين.',
  'The draw is safe.': 'التعادل مضمون.',
  'That only draws, though this line gains one stone. The solution does two stones better.':
    'هذا يتعادل فقط، مع أن هذا الخط يكسب حجرًا واحدًا. الحل يزيد عليه حجرين.',
  'That loses: this line costs two stones. The solution does five stones better.':
    'هذا يخسر: هذا الخط يكلّفك حجرين. الحل يزيد عليه 5 أحجار.',
  'That loses: this line costs three stones. The solution does six stones better.':
    'هذا يخسر: هذا الخط يكلّفك 3 أحجار. الحل يزيد عليه 6 أحجار.',
  'That only draws: this line costs two stones. Your opponent ends up safe behind a wall.':
    'هذا يتعادل فقط: هذا الخط يكلّفك حجرين. يحتمي خصمك في النهاية خلف جدار.',
  'That only draws, though this line gains three stones. Your opponent ends up safe behind a wall.':
    'هذا يتعادل فقط، مع أن هذا الخط يكسب 3 أحجار. يحتمي خصمك في النهاية خلف جدار.',
  'Black to play and save the draw.': 'يلعب الأسود وينقذ التعادل.',
  'That loses: this line costs four stones. The solution does five stones better.':
    'هذا يخسر: هذا الخط يكلّفك 4 أحجار. الحل يزيد عليه 5 أحجار.',
  'That loses: this line costs three stones. The solution does four stones better.':
    'هذا يخسر: هذا الخط يكلّفك 3 أحجار. الحل يزيد عليه 4 أحجار.',
  'The draw is safe: this line gains one stone.': 'التعادل مضمون: هذا الخط يكسب حجرًا واحدًا.',
  'That loses: this line costs six stones. The solution does seven stones better.':
    'هذا يخسر: هذا الخط يكلّفك 6 أحجار. الحل يزيد عليه 7 أحجار.',
  'The block': 'الحصار',
  'Whoever blocks the other side must remove a stone of their own.': 'من يحاصر خصمه يرفع حجرًا من أحجاره.',
  'That loses: this line costs one stone. The solution does two stones better.':
    'هذا يخسر: هذا الخط يكلّفك حجرًا واحدًا. الحل يزيد عليه حجرين.',
  'That loses: this line costs seven stones. The solution does eight stones better.':
    'هذا يخسر: هذا الخط يكلّفك 7 أحجار. الحل يزيد عليه 8 أحجار.',
  'That loses: this line costs two stones. The solution does three stones better.':
    'هذا يخسر: هذا الخط يكلّفك حجرين. الحل يزيد عليه 3 أحجار.',
  'That only draws, though this line gains one stone. The solution does three stones better.':
    'هذا يتعادل فقط، مع أن هذا الخط يكسب حجرًا واحدًا. الحل يزيد عليه 3 أحجار.',
  'That only draws, though this line gains five stones. Your opponent ends up safe behind a wall.':
    'هذا يتعادل فقط، مع أن هذا الخط يكسب 5 أحجار. يحتمي خصمك في النهاية خلف جدار.',
  'The win is safe: this line gains four stones.': 'الفوز مضمون: هذا الخط يكسب 4 أحجار.',
  'That only draws, though this line gains three stones. From there your opponent can hold out for ever.':
    'هذا يتعادل فقط، مع أن هذا الخط يكسب 3 أحجار. بعدها يستطيع خصمك أن يصمد إلى الأبد.',
  'That only draws, though this line gains two stones. The solution does one stone better.':
    'هذا يتعادل فقط، مع أن هذا الخط يكسب حجرين. الحل يزيد عليه حجرًا واحدًا.',
  'That loses: this line costs one stone. The solution does three stones better.':
    'هذا يخسر: هذا الخط يكلّفك حجرًا واحدًا. الحل يزيد عليه 3 أحجار.',
  'The draw is safe: this line gains two stones.': 'التعادل مضمون: هذا الخط يكسب حجرين.',
  'That only draws. The solution does four stones better.': 'هذا يتعادل فقط. الحل يزيد عليه 4 أحجار.',
  'That loses: this line costs three stones. The solution does seven stones better.':
    'هذا يخسر: هذا الخط يكلّفك 3 أحجار. الحل يزيد عليه 7 أحجار.',
  Medium: 'متوسط',
  'That loses: this line costs three stones. The solution does three stones better.':
    'هذا يخسر: هذا الخط يكلّفك 3 أحجار. الحل يزيد عليه 3 أحجار.',
  'The draw is safe: this line gains three stones.': 'التعادل مضمون: هذا الخط يكسب 3 أحجار.',
  'That loses: this line costs four stones. The solution does four stones better.':
    'هذا يخسر: هذا الخط يكلّفك 4 أحجار. الحل يزيد عليه 4 أحجار.',
  'That loses: this line costs two stones. The solution does four stones better.':
    'هذا يخسر: هذا الخط يكلّفك حجرين. الحل يزيد عليه 4 أحجار.',
  'That only draws. Your opponent ends up safe behind a wall.': 'هذا يتعادل فقط. يحتمي خصمك في النهاية خلف جدار.',
  'That loses: this line costs five stones. The solution does seven stones better.':
    'هذا يخسر: هذا الخط يكلّفك 5 أحجار. الحل يزيد عليه 7 أحجار.',
  'That loses: this line costs five stones. The solution does five stones better.':
    'هذا يخسر: هذا الخط يكلّفك 5 أحجار. الحل يزيد عليه 5 أحجار.',
  'That loses: this line costs four stones. The solution does seven stones better.':
    'هذا يخسر: هذا الخط يكلّفك 4 أحجار. الحل يزيد عليه 7 أحجار.',
  'That only draws: this line costs three stones. The solution does five stones better.':
    'هذا يتعادل فقط: هذا الخط يكلّفك 3 أحجار. الحل يزيد عليه 5 أحجار.',
  'That loses. The solution does three stones better.': 'هذا يخسر. الحل يزيد عليه 3 أحجار.',
  'That loses: this line costs six stones. The solution does six stones better.':
    'هذا يخسر: هذا الخط يكلّفك 6 أحجار. الحل يزيد عليه 6 أحجار.',
  'That only draws: this line costs one stone. Your opponent ends up safe behind a wall.':
    'هذا يتعادل فقط: هذا الخط يكلّفك حجرًا واحدًا. يحتمي خصمك في النهاية خلف جدار.',
  Hard: 'صعب',
  'That loses: this line costs four stones. The solution does eight stones better.':
    'هذا يخسر: هذا الخط يكلّفك 4 أحجار. الحل يزيد عليه 8 أحجار.',
  'That loses: this line costs seven stones. The solution does eleven stones better.':
    'هذا يخسر: هذا الخط يكلّفك 7 أحجار. الحل يزيد عليه 11 حجرًا.',
  'That loses: this line costs five stones. The solution does nine stones better.':
    'هذا يخسر: هذا الخط يكلّفك 5 أحجار. الحل يزيد عليه 9 أحجار.',
  'That only draws: this line costs one stone. The solution does five stones better.':
    'هذا يتعادل فقط: هذا الخط يكلّفك حجرًا واحدًا. الحل يزيد عليه 5 أحجار.',
  'That only draws: this line costs two stones. The solution does six stones better.':
    'هذا يتعادل فقط: هذا الخط يكلّفك حجرين. الحل يزيد عليه 6 أحجار.',
  'That loses: this line costs six stones. The solution does ten stones better.':
    'هذا يخسر: هذا الخط يكلّفك 6 أحجار. الحل يزيد عليه 10 أحجار.',
  'That only draws: this line costs two stones. The solution does five stones better.':
    'هذا يتعادل فقط: هذا الخط يكلّفك حجرين. الحل يزيد عليه 5 أحجار.',
  'That only draws: this line costs four stones. The solution does six stones better.':
    'هذا يتعادل فقط: هذا الخط يكلّفك 4 أحجار. الحل يزيد عليه 6 أحجار.',
  'That only draws: this line costs three stones. Your opponent ends up safe behind a wall.':
    'هذا يتعادل فقط: هذا الخط يكلّفك 3 أحجار. يحتمي خصمك في النهاية خلف جدار.',
  'That loses: this line costs six stones. The solution does eight stones better.':
    'هذا يخسر: هذا الخط يكلّفك 6 أحجار. الحل يزيد عليه 8 أحجار.',
  'That only draws: this line costs two stones. The solution does four stones better.':
    'هذا يتعادل فقط: هذا الخط يكلّفك حجرين. الحل يزيد عليه 4 أحجار.',
  'That only draws, though this line gains two stones. From there your opponent can hold out for ever.':
    'هذا يتعادل فقط، مع أن هذا الخط يكسب حجرين. بعدها يستطيع خصمك أن يصمد إلى الأبد.',
  'Now look for such chances in a game of your own.': 'والآن ابحث عن مثل هذه الفرص في مبارياتك.',
  'Play the computer': 'العب ضد الحاسوب',
  'Make your own puzzles': 'اصنع ألغازك',
});

// Model-made translation.
window.addTranslations({
  'Siga puzzles': 'ألغاز السيجة',
  Puzzles: 'ألغاز',
  'Each has one solution. To [win], capture every stone. A [gain] is what you take less what you lose, once your opponent has answered your last turn.':
    'لكل لغز حل واحد. [الفوز] هو أسر كل الأحجار. و[المكسب] هو ما تأسره ناقص ما تخسره، بعد رد خصمك على دورك الأخير.',
  'At a stroke': 'بضربة واحدة',
  'Black to play and gain three stones in one turn.': 'يلعب الأسود ويكسب ثلاثة أحجار في دور واحد.',
  'You have three captures to choose from. Look in every direction before you step.':
    'أمامك ثلاث نقلات تأسر. انظر في كل اتجاه قبل أن تتحرك.',
  'Three traps closed by one step, and White has no capture in reply.':
    'ثلاثة فخاخ أغلقتها نقلة واحدة، وليس للأبيض أسر يرد به.',
  'Only one, and White takes one back.': 'حجر واحد فقط، ويأسر الأبيض حجرًا في المقابل.',
  'No way out': 'لا مفر',
  'Black to play and win in two turns.': 'يلعب الأسود ويفوز في دورين.',
  'White has just one step. Be ready for it.': 'للأبيض نقلة واحدة فقط. استعد لها.',
  'White would love to stay in the corner, but has to move.': 'يود الأبيض لو بقي في الركن، لكن عليه أن يتحرك.',
  'Now White has two ways out, and you can cover neither in time.': 'صار للأبيض مخرجان، ولن تلحق بإغلاق أي منهما.',
  'Too slow. White steps to e2, and to take it there you need both e1 and e3.':
    'هذا بطيء. يتحرك الأبيض إلى e2، ولأسره هناك تحتاج e1 وe3 معًا.',
  'The square that White left is the one that closes the trap.': 'الخانة التي تركها الأبيض هي التي تغلق الفخ.',
  'Less is more': 'القليل خير',
  'Black to play and gain one stone in one turn.': 'يلعب الأسود ويكسب حجرًا في دور واحد.',
  'You must go on capturing while you can. Is the longest chain the best?':
    'عليك مواصلة الأسر ما استطعت. فهل أطول سلسلة هي الأفضل؟',
  'One stone, and the chain stops before it can drag you into trouble.':
    'حجر واحد، وتتوقف السلسلة قبل أن تجرّك إلى المتاعب.',
  'Now you must go on.': 'الآن عليك أن تواصل.',
  'And White takes two back.': 'ويأسر الأبيض حجرين في المقابل.',
  'White takes two for your one.': 'يأسر الأبيض حجرين مقابل حجر.',
  'The net': 'الشبكة',
  'Black to play and gain two stones in two turns.': 'يلعب الأسود ويكسب حجرين في دورين.',
  'There is nothing to capture yet. Find the quiet step that dooms both c1 and c2.':
    'لا أسر بعد. جد النقلة الهادئة التي تقضي على c1 وc2 معًا.',
  'It threatens a1-b1. White tries to run, but both stones still fall.':
    'التهديد هو a1-b1. يحاول الأبيض الهرب، لكن الحجرين يسقطان.',
  'The right idea from the wrong side: c1 slips away to d1, and you win only c2.':
    'الفكرة صحيحة والجهة خاطئة: يفلت c1 إلى d1، فلا تكسب إلا c2.',
  'That aims at c2 alone, and wins one stone at most.': 'هذا يستهدف c2 وحده، ويكسب حجرًا واحدًا على الأكثر.',
  'One. And the runner?': 'هذا واحد. والهارب؟',
  'Two. The stone on b1 served in both traps.': 'اثنان. الحجر على b1 خدم في الفخين.',
  'Know when to stop': 'اعرف متى تتوقف',
  'Seega rules: you need not capture, and you may end a chain early.':
    'قواعد Seega: الأسر اختياري، ولك أن تنهي السلسلة مبكرًا.',
  'Take what you can keep.': 'خذ ما تستطيع الاحتفاظ به.',
  'Another capture is on offer. Do you want it?': 'أمامك أسر آخر. هل تريده؟',
  'White steps into the gap and takes a2.': 'يدخل الأبيض الفجوة ويأسر a2.',
  'Enough. White has nothing to take, and you stay a stone up.': 'هذا يكفي. ليس للأبيض ما يأسره، ويبقى لك مكسب حجر.',
  'Greedy. With b3 empty, White steps there and back again, taking b4 and a2.':
    'هذا طمع. خلت b3، فيذهب الأبيض إليها ويعود، ويأسر b4 وa2.',
  'The bait': 'الطُّعم',
  'White threatens to take d3. Should you mind?': 'يهدد الأبيض بأسر d3. هل يضرك ذلك؟',
  'White has to take the bait.': 'على الأبيض أن يأخذ الطُّعم.',
  'That saves a stone, but White steps to e4 and you have nothing to capture.':
    'هذا ينقذ حجرًا، لكن الأبيض يتحرك إلى e4 فلا تجد ما تأسره.',
  'After White takes d3, you get d4 but not the other stone.': 'بعد أن يأسر الأبيض d3، تأخذ d4 ويفلت الحجر الآخر.',
  'Back onto the very same square, and both white stones fall.': 'عودة إلى الخانة نفسها، فيسقط الحجران الأبيضان.',
  'No time to run': 'لا وقت للهرب',
  'White to play and gain two stones in two turns.': 'يلعب الأبيض ويكسب حجرين في دورين.',
  'Black is about to take a2. That will use up Black’s whole turn.': 'يوشك الأسود أن يأسر a2. وسيستهلك ذلك دوره كله.',
  'Black can see what is coming, but capturing is compulsory.': 'يرى الأسود ما ينتظره، لكن الأسر إجباري.',
  'Running does not help: Black takes the stone on its new square.':
    'الهرب لا ينفع: يأسر الأسود الحجر في خانته الجديدة.',
  'Black takes a2, and you have nothing in return.': 'يأسر الأسود a2، ولا تنال شيئًا في المقابل.',
  'Keep going.': 'واصل.',
  'And once more.': 'ومرة أخرى.',
  'Three for one, all with the same stone.': 'ثلاثة مقابل واحد، وكلها بالحجر نفسه.',
  'The last two stones': 'آخر حجرين',
  'Black to play and gain six stones in two turns.': 'يلعب الأسود ويكسب ستة أحجار في دورين.',
  'Place your last two stones. White gets the other two squares, and then you move first.':
    'ضع آخر حجرين لك. يأخذ الأبيض الخانتين الباقيتين، ثم تتحرك أولًا.',
  'Good. And the other?': 'أحسنت. والآخر؟',
  'With a stone in that corner you gain one at best. How will you reach the centre?':
    'بحجر في ذلك الركن تكسب حجرًا واحدًا على الأكثر. كيف ستصل إلى المركز؟',
  'With that square you gain one at best. A white stone there would be a target.':
    'بهذه الخانة تكسب حجرًا واحدًا على الأكثر. لو وقف فيها حجر أبيض لكان هدفًا لك.',
  'Now you have a way into the centre.': 'الآن لك طريق إلى المركز.',
  'Then White takes d3, and you are blocked.': 'عندها يأخذ الأبيض d3، فتُحاصَر.',
  'Three. Now for the stone that you placed on a3.': 'ثلاثة. والآن دور الحجر الذي وضعته على a3.',
  'Half of White’s army is gone before it has moved.': 'ضاع نصف جيش الأبيض قبل أن يتحرك.',
  'The grand tour': 'الجولة الكبرى',
  'Black to play and win in one turn.': 'يلعب الأسود ويفوز في دور واحد.',
  'Six white stones, and one chain that takes them all.': 'ستة أحجار بيضاء، وسلسلة واحدة تأسرها كلها.',
  'A good start. Think before you leave this square.': 'بداية جيدة. فكّر قبل أن تترك هذه الخانة.',
  'From here the best chain takes five. Clear the right side first.':
    'من هنا تأسر أفضل سلسلة خمسة. ابدأ بالجهة اليمنى.',
  'Six steps, six stones.': 'ست نقلات وستة أحجار.',
  'A poisoned gift': 'هدية مسمومة',
  'Black to play and win in three turns.': 'يلعب الأسود ويفوز في ثلاثة أدوار.',
  'Four against one, but the corner is hard to crack. Three stones would be enough.':
    'أربعة ضد واحد، لكن الركن منيع. ثلاثة أحجار تكفي.',
  'White is blocked, so you must remove a stone. Which door do you open?':
    'الأبيض محاصر، فعليك أن ترفع حجرًا. أي باب تفتح؟',
  'White walks out through a4, and lasts longer than three turns.': 'يخرج الأبيض عبر a4، ويصمد أكثر من ثلاثة أدوار.',
  'White has one step. Follow it.': 'للأبيض نقلة واحدة. اتبعه.',
  'That opens the door to the whole board.': 'هذا يفتح الباب إلى اللوحة كلها.',
  'Both exits are covered: c5 by the stone on d5, and b4 by the stone on c4.':
    'المخرجان محروسان: c5 بالحجر على d5، وb4 بالحجر على c4.',
  'White goes back to the corner.': 'يعود الأبيض إلى الركن.',
  'Blocking cost you a stone and won the game.': 'كلّفك الحصار حجرًا، وأكسبك المباراة.',
  Clockwork: 'كالساعة',
  'After the right first step, every white move is forced.': 'بعد النقلة الأولى الصحيحة تصير كل نقلات الأبيض إجبارية.',
  'It looks idle, but it is waiting for a white stone to land on c4.':
    'تبدو نقلة بلا فائدة، لكنها تنتظر وصول حجر أبيض إلى c4.',
  'That saves c3, but White is free to play c2-d2. You want White’s steps to be forced.':
    'هذا ينقذ c3، لكن الأبيض يصير حرًا في لعب c2-d2. المطلوب أن تكون نقلاته إجبارية.',
  'The right stone, the wrong way. After d4-c4 you take c2, but c4 gets away.':
    'الحجر صحيح والاتجاه خاطئ. بعد d4-c4 تأسر c2، لكن c4 يفلت.',
  'White takes two.': 'يأسر الأبيض حجرين.',
  'White’s last stone has only one step.': 'لآخر حجر أبيض نقلة واحدة فقط.',
  'Every black stone played its part.': 'أدى كل حجر أسود دوره.',
  'The wide board': 'اللوحة الواسعة',
  'Black to play and gain three stones in two turns.': 'يلعب الأسود ويكسب ثلاثة أحجار في دورين.',
  'White is about to play e3-d3. Picture the board after that, and prepare.':
    'يوشك الأبيض أن يلعب e3-d3. تخيّل اللوحة بعدها، واستعد.',
  'White has to capture, and so pulls the white group apart. Now take four.':
    'على الأبيض أن يأسر، فتتفكك مجموعته. الآن ائسر أربعة.',
  'After e3-d3 you take back just one.': 'بعد e3-d3 لا تسترد إلا حجرًا واحدًا.',
  'After e3-d3 you take two for one. Another step prepares four.':
    'بعد e3-d3 تأسر اثنين مقابل واحد. هناك نقلة أخرى تمهّد لأربعة.',
  'That steps into a trap.': 'هذا دخول في فخ.',
  'Four for one: White’s whole centre is gone.': 'أربعة مقابل واحد: ضاع وسط الأبيض كله.',
  'There are sixty more, found in the computer’s games.': 'هناك ستون لغزًا آخر، مأخوذة من مباريات الحاسوب.',
  'Try the proven puzzles': 'جرّب الألغاز المبرهنة',
  'Play the computer': 'العب ضد الحاسوب',
  'Make your own': 'اصنع ألغازك',
  Easy: 'سهل',
  Medium: 'متوسط',
  Hard: 'صعب',
});

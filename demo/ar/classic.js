// Model-made translation.
window.addTranslations({
  'The classic game of Siga': 'مباراة السيجة الكلاسيكية',
  'The classic game': 'المباراة الكلاسيكية',
  'The rules of Siga come with this printed game of 30 turns. Step through it with the arrows, or try a move of your own at any point. The notes are model-made, not the print’s.':
    'طُبعت مع قواعد السيجة هذه المباراة من 30 دورًا. تنقّل فيها بالأسهم، أو جرّب نقلة من عندك متى شئت. التعليقات من إعداد نموذج لغوي، وليست من الكتاب.',
  'Black and White take turns to place two stones. Watch the four ringed squares: only from there can a stone take the first step.':
    'يضع الأسود والأبيض حجرين بالتناوب. راقب الخانات الأربع ذات الحلقات: منها وحدها تبدأ النقلة الأولى.',
  'Black starts in a corner, where a stone can never be captured.': 'يبدأ الأسود في ركن، حيث لا يُؤسر الحجر أبدًا.',
  'White takes the first of the four squares beside the centre.': 'يأخذ الأبيض أولى الخانات الأربع المجاورة للمركز.',
  'The second.': 'والثانية.',
  'This was Black’s last chance of a square beside the centre.': 'كانت هذه آخر فرصة للأسود لأخذ خانة بجوار المركز.',
  'White has all four, so Black will have no first step. In Siga that is White’s problem.':
    'أخذ الأبيض الأربع كلها، فلن يجد الأسود نقلة أولى. وهذه في السيجة مشكلة الأبيض.',
  'Black is blocked, so White must give up a stone. Removing any of the ringed five would leave Black nothing to capture this turn.':
    'الأسود محاصر، فعلى الأبيض أن يتخلى عن حجر. رفع أي من الخمسة ذات الحلقات لا يترك للأسود أسرًا في هذا الدور.',
  'Of the twelve choices, this one allows the longest chain.': 'من بين اثني عشر خيارًا، يتيح هذا أطول سلسلة.',
  'A quieter way.': 'طريق أهدأ.',
  'Black steps into the gap, and captures nothing.': 'يدخل الأسود الفجوة، ولا يأسر شيئًا.',
  'Each step of a chain opens squares for more.': 'كل نقلة في السلسلة تفتح خانات لما بعدها.',
  'The first slip: the print ends Black’s turn here, though c2-c3 still captures and so is compulsory.':
    'الهفوة الأولى: ينهي الكتاب دور الأسود هنا، مع أن c2-c3 ما زالت تأسر، فهي إجبارية.',
  'We follow the print and hand the turn to White. The stone that was spared now strikes.':
    'نتبع الكتاب ونعطي الدور للأبيض. والحجر الذي نجا يضرب الآن.',
  'The rules demand this fifth capture.': 'القواعد تفرض هذا الأسر الخامس.',
  'White gets only one back, and Black leads by eleven stones to six.':
    'لا يسترد الأبيض إلا حجرًا، ويتقدم الأسود بأحد عشر حجرًا مقابل ستة.',
  'Two with one step.': 'حجران بنقلة واحدة.',
  'The second slip: the print takes e2 with this step too, but e1 is empty, so there is no trap.':
    'الهفوة الثانية: يأسر الكتاب e2 أيضًا بهذه النقلة، لكن e1 فارغة، فلا فخ هناك.',
  'We follow the print and lift e2. White could have had it lawfully, as the variation shows.':
    'نتبع الكتاب ونرفع e2. كان بوسع الأبيض أن يأسره وفق القواعد، كما يبيّن الخط الفرعي.',
  'One more step closes the trap.': 'نقلة أخرى تغلق الفخ.',
  'The same stones fall as in the print, and only one white stone stands elsewhere.':
    'تسقط الأحجار نفسها كما في الكتاب، ولا يختلف إلا موضع حجر أبيض واحد.',
  'Six stones in one turn. White was five behind, and now leads by seven to six.':
    'ستة أحجار في دور واحد. كان الأبيض متأخرًا بخمسة، وصار متقدمًا بسبعة مقابل ستة.',
  'The storm is over, and both sides regroup.': 'هدأت العاصفة، ويعيد الطرفان ترتيب صفوفهما.',
  'Stepping between two enemies is safe in itself, but this stone will not get out again.':
    'الدخول بين خصمين آمن في ذاته، لكن هذا الحجر لن يخرج ثانية.',
  'White shuts the door and threatens e5-e4.': 'يغلق الأبيض الباب ويهدد بالنقلة e5-e4.',
  'Black gives the stone up.': 'يتخلى الأسود عن الحجر.',
  'Running is no better.': 'الهرب ليس أفضل.',
  'Seven to five.': 'سبعة مقابل خمسة.',
  'Black threatens to take c4 from the centre.': 'يهدد الأسود بأسر c4 من المركز.',
  'White lets it happen. An even exchange suits the side that is ahead.':
    'يتركه الأبيض يفعل. التبادل المتكافئ في صالح المتقدم.',
  'Compulsory. The third slip comes next: the print says a3 to b2, but only a3-b3 makes the capture that it names.':
    'أسر إجباري. تليه الهفوة الثالثة: يقول الكتاب من a3 إلى b2، لكن a3-b3 وحدها تحقق الأسر المذكور.',
  'The centre is no refuge. The print ends here, with White ahead by six to four. Can you save Black? Choose “Play on from here” in the menu.':
    'المركز لا يحمي. ينتهي الكتاب هنا والأبيض متقدم بستة مقابل أربعة. هل تنقذ الأسود؟ اختر «واصل اللعب من هنا» من القائمة.',
  'A capture left out': 'أسر متروك',
  'The print has three slips. In turn 13, Black stops while a capture is still compulsory. The replay follows the print, and gives the lawful play as a variation.':
    'في الكتاب ثلاث هفوات. في الدور 13 يتوقف الأسود والأسر ما زال إجباريًا. يتبع العرض الكتاب، ويقدّم اللعب الصحيح في خط فرعي.',
  'See it:': 'شاهدها:',
  'A capture too many': 'أسر زائد',
  'In turn 14, White takes e2 with no stone behind it. Here too the replay jumps to the printed position.':
    'في الدور 14 يأسر الأبيض e2 وليس خلفه حجر. وهنا أيضًا يقفز العرض إلى الوضع المطبوع.',
  'A wrong square': 'خانة خاطئة',
  'Turn 30 is printed as a3 to b2, a diagonal. The replay has a3-b3, which makes the stated capture.':
    'طُبع الدور 30 من a3 إلى b2، وهي نقلة قطرية. في العرض a3-b3، وهي التي تحقق الأسر المذكور.',
  'Just before it:': 'قبلها مباشرة:',
  'Play on from here': 'واصل اللعب من هنا',
  'The print stops with the game undecided. Go to the end and choose “Play on from here” in the board’s menu: you take Black, two stones down, against the computer.':
    'يتوقف الكتاب والمباراة لم تُحسم. اذهب إلى النهاية واختر «واصل اللعب من هنا» من قائمة اللوحة: تلعب بالأسود ضد الحاسوب، وأنت متأخر بحجرين.',
  'The last position:': 'الوضع الأخير:',
  'Solve the puzzles': 'حلّ الألغاز',
  'Play the computer': 'العب ضد الحاسوب',
});

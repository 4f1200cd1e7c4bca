// Model-made translation.
window.addTranslations({
  'Learn Siga': 'تعلّم السيجة',
  'Eleven small exercises, one rule each.': 'أحد عشر تمرينًا قصيرًا، لكل تمرين قاعدة.',
  Placing: 'وضع الأحجار',
  'Take turns to put down two stones, anywhere but the centre. Nothing is captured yet.':
    'يضع كل لاعب حجرين في دوره، في غير المركز. لا أسر في هذه المرحلة.',
  'Fill the board.': 'املأ اللوحة.',
  Stepping: 'التحريك',
  'Black moves first. A stone steps to an empty square beside it, never diagonally.':
    'يبدأ الأسود. يتحرك الحجر إلى خانة فارغة بجواره، ولا يتحرك قطريًا.',
  'Step onto c3.': 'تحرّك إلى c3.',
  'Tap a stone and then a square, or drag the stone.': 'المس الحجر ثم الخانة، أو اسحب الحجر.',
  'That step does not land on c3. Only one of your stones is right beside the ring.':
    'هذه النقلة لا تصل إلى c3. حجر واحد فقط من أحجارك يجاور الحلقة.',
  'One square, in a straight line. That is the only way a stone moves.':
    'خانة واحدة في خط مستقيم. لا يتحرك الحجر إلا هكذا.',
  'Closer, but a step is one square. Another stone is already beside the ring.':
    'اقتربت، لكن النقلة خانة واحدة. لديك حجر آخر بجوار الحلقة.',
  Capturing: 'الأسر',
  'Step next to an enemy stone that has one of yours right behind it, and you capture it.':
    'تحرّك إلى جوار حجر للخصم يقف خلفه حجر لك، فتأسره.',
  'Capture one stone.': 'ائسر حجرًا واحدًا.',
  'The ringed stone has a black stone on its right. Close the trap from the left.':
    'على يمين الحجر المحاط بالحلقة حجر أسود. أغلق الفخ من اليسار.',
  'Caught between b3 and d3: even the centre is no refuge. It works along a file just as well.':
    'وقع بين b3 وd3: حتى المركز لا يحمي. والأسر رأسيًا مثله أفقيًا.',
  'Several at once': 'عدة أحجار معًا',
  'One step can close a trap in several directions, and so take up to three stones.':
    'قد تغلق النقلة فخاخًا في عدة اتجاهات، فتأسر حتى ثلاثة أحجار.',
  'Capture three stones.': 'ائسر ثلاثة أحجار.',
  'Find the square that touches three white stones.': 'جد الخانة التي تجاور ثلاثة أحجار بيضاء.',
  'Left, right and straight ahead, all in one step.': 'يسارًا ويمينًا وإلى الأمام، بنقلة واحدة.',
  'What is not a trap': 'ما ليس فخًا',
  'Two enemies in a row protect each other. An edge does not count as your second stone.':
    'حجران متجاوران في صف يحمي كل منهما الآخر. والحافة لا تغني عن حجرك الثاني.',
  'Step onto b2.': 'تحرّك إلى b2.',
  'It looks as if three stones will fall. Try it.': 'يبدو أن ثلاثة أحجار ستسقط. جرّب.',
  'That step does not land on b2, so it tests no trap. Use the stone just above the ring.':
    'هذه النقلة لا تصل إلى b2، فلا تختبر أي فخ. حرّك الحجر الذي فوق الحلقة مباشرة.',
  'Nothing falls. The pair on c2 and d2 is safe, and b1 has only the edge behind it.':
    'لم يسقط شيء. الحجران على c2 وd2 في أمان، وليس خلف b1 إلا الحافة.',
  'Between two enemies': 'بين خصمين',
  'Only the stone that steps can capture, so you may safely walk between two enemies.':
    'لا يأسر إلا الحجر الذي يتحرك، فدخولك بين حجرين للخصم آمن.',
  'Step onto c4.': 'تحرّك إلى c4.',
  'Go on, it is safe.': 'تقدّم، فهذا آمن.',
  'That step does not go between the two white stones. The gap is on c4.':
    'هذه النقلة لا تدخل بين الحجرين الأبيضين. الفجوة على c4.',
  'Your stone stays. To take it, White would have to close a trap with a step of White’s own.':
    'يبقى حجرك. لا يأسره الأبيض إلا إذا أغلق الفخ بنقلة منه.',
  'You must capture': 'الأسر إجباري',
  'If you can capture, no other step is allowed. Try to move the stone on e5 first.':
    'إذا أمكنك الأسر فلا تجوز نقلة أخرى. جرّب أولًا تحريك الحجر على e5.',
  'White has left c2 as bait, and you have to take it.': 'ترك الأبيض c2 طُعمًا، وعليك أن تأخذه.',
  'You had no choice.': 'لم يكن لك خيار.',
  'And White takes one back. Forcing a capture is the chief trick of Siga.':
    'ويأسر الأبيض حجرًا في المقابل. إجبار الخصم على الأسر أهم حيل السيجة.',
  Chains: 'سلاسل الأسر',
  'After a capture you must go on while any of your stones can capture. You choose the order.':
    'بعد الأسر عليك أن تواصل ما دام أي حجر لك يستطيع الأسر. وأنت تختار الترتيب.',
  'Capture two stones.': 'ائسر حجرين.',
  'There are three ways to begin. Only one leaves a second capture.': 'هناك ثلاث بدايات. واحدة فقط تتيح أسرًا ثانيًا.',
  'Still your turn. Now another stone can capture.': 'ما زال الدور لك. الآن يستطيع حجر آخر أن يأسر.',
  'That takes one, but you needed c1 to trap the stone on b1.': 'أسرت حجرًا، لكنك كنت تحتاج c1 لتحصر الحجر على b1.',
  'That takes one, but you needed a2 to trap the stone on b2.': 'أسرت حجرًا، لكنك كنت تحتاج a2 لتحصر الحجر على b2.',
  'No capture is left, so the turn ends.': 'لم يبق أسر، فينتهي الدور.',
  Blocked: 'الحصار',
  'If you leave your opponent no step, you pay with a stone that opens a way.':
    'إذا لم تترك لخصمك نقلة، ترفع من أحجارك حجرًا يفتح له طريقًا.',
  'Remove one of your stones.': 'ارفع حجرًا من أحجارك.',
  'White is shut in. Any stone of yours beside a white one will do.': 'الأبيض محاصر. يكفي أي حجر لك بجوار حجر أبيض.',
  'White can move again, and takes the turn.': 'صار بوسع الأبيض أن يتحرك، والدور له.',
  'The corner stone can move again, and White takes the turn.': 'صار بوسع حجر الركن أن يتحرك، والدور للأبيض.',
  'The stone on c1 can move again, and White takes the turn.': 'صار بوسع الحجر على c1 أن يتحرك، والدور للأبيض.',
  Winning: 'الفوز',
  'You win by capturing every enemy stone.': 'تفوز بأسر كل أحجار الخصم.',
  'Black to play and win in one turn.': 'يلعب الأسود ويفوز في دور واحد.',
  'Two white stones are left. Take both.': 'بقي حجران أبيضان. ائسرهما معًا.',
  'One to go.': 'بقي واحد.',
  'Now d4 has no black stone behind it, and White lives on.': 'لم يعد خلف d4 حجر أسود، فينجو الأبيض.',
  'Now c4 has no black stone behind it, and White lives on.': 'لم يعد خلف c4 حجر أسود، فينجو الأبيض.',
  'White has no stones left. You win.': 'لم يبق للأبيض حجر. لقد فزت.',
  Drawing: 'التعادل',
  'We add two draws to the printed rules: the same position three times, or 100 steps with no stone lost.':
    'نضيف إلى القواعد المطبوعة تعادلين: تكرار الوضع ثلاث مرات، أو 100 نقلة بلا خسارة حجر.',
  'As White, repeat the position.': 'العب بالأبيض وكرّر الوضع.',
  'Remember this position, and follow the arrows.': 'تذكّر هذا الوضع، واتبع الأسهم.',
  'That is not the step that the arrow shows. Go from d3 to e3, and later come back.':
    'السهم يشير إلى نقلة أخرى. تحرّك من d3 إلى e3، ثم عد لاحقًا.',
  'Now both sides step back.': 'الآن يعود الطرفان.',
  'That leads to a new position. Go back to d3, so that the first one can return.':
    'هذا يؤدي إلى وضع جديد. عد إلى d3 ليتكرر الوضع الأول.',
  'That is the second time. Once more.': 'هذه المرة الثانية. مرة أخرى.',
  'That leads to a new position. Play d3-e3, as you did the first time.':
    'هذا يؤدي إلى وضع جديد. العب d3-e3 كما في المرة الأولى.',
  'And back.': 'ثم عد.',
  'The third time, so the game is drawn. Now you know every rule.':
    'المرة الثالثة، فالنتيجة تعادل. الآن تعرف كل القواعد.',
  'Now put the rules to use.': 'والآن طبّق القواعد.',
  'Play the computer': 'العب ضد الحاسوب',
  'Solve the puzzles': 'حلّ الألغاز',
  'Watch the classic game': 'شاهد المباراة الكلاسيكية',
});

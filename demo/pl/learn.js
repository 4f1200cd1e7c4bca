// Model-made translation.
window.addTranslations({
  'Learn Siga': 'Naucz się grać w Sigę',
  'Eleven small exercises, one rule each.': 'Jedenaście krótkich ćwiczeń, w każdym jedna zasada.',
  Placing: 'Rozstawianie',
  'Take turns to put down two stones, anywhere but the centre. Nothing is captured yet.':
    'Stawiajcie na zmianę po dwa pionki, poza środkiem. Na razie nie ma bicia.',
  'Fill the board.': 'Zapełnij planszę.',
  Stepping: 'Ruch',
  'Black moves first. A stone steps to an empty square beside it, never diagonally.':
    'Czarne zaczynają. Pionek idzie na puste pole obok, nigdy na ukos.',
  'Step onto c3.': 'Wejdź na c3.',
  'Tap a stone and then a square, or drag the stone.': 'Dotknij pionka, a potem pola, albo przeciągnij pionka.',
  'That step does not land on c3. Only one of your stones is right beside the ring.':
    'Ten ruch nie prowadzi na c3. Tylko jeden twój pionek stoi tuż obok kółka.',
  'One square, in a straight line. That is the only way a stone moves.':
    'O jedno pole, w linii prostej. Tylko tak porusza się pionek.',
  'Closer, but a step is one square. Another stone is already beside the ring.':
    'Bliżej, ale ruch to jedno pole. Inny pionek już stoi obok kółka.',
  Capturing: 'Bicie',
  'Step next to an enemy stone that has one of yours right behind it, and you capture it.':
    'Stań obok pionka przeciwnika, za którym stoi twój, a go zbijesz.',
  'Capture one stone.': 'Zbij jednego pionka.',
  'The ringed stone has a black stone on its right. Close the trap from the left.':
    'Pionek w kółku ma po prawej czarnego pionka. Zamknij pułapkę z lewej.',
  'Caught between b3 and d3: even the centre is no refuge. It works along a file just as well.':
    'Złapany między b3 i d3: nawet środek nie chroni. W pionie działa to tak samo.',
  'Several at once': 'Kilka naraz',
  'One step can close a trap in several directions, and so take up to three stones.':
    'Jeden ruch może zamknąć pułapki w kilku kierunkach i zbić do trzech pionków.',
  'Capture three stones.': 'Zbij trzy pionki.',
  'Find the square that touches three white stones.': 'Znajdź pole, które sąsiaduje z trzema białymi pionkami.',
  'Left, right and straight ahead, all in one step.': 'W lewo, w prawo i na wprost, wszystko jednym ruchem.',
  'What is not a trap': 'Co nie jest pułapką',
  'Two enemies in a row protect each other. An edge does not count as your second stone.':
    'Dwa pionki w rzędzie chronią się nawzajem. Brzeg nie zastąpi twojego drugiego pionka.',
  'Step onto b2.': 'Wejdź na b2.',
  'It looks as if three stones will fall. Try it.': 'Wygląda na to, że padną trzy pionki. Sprawdź.',
  'That step does not land on b2, so it tests no trap. Use the stone just above the ring.':
    'Ten ruch nie prowadzi na b2, więc nie sprawdza pułapki. Rusz pionka tuż nad kółkiem.',
  'Nothing falls. The pair on c2 and d2 is safe, and b1 has only the edge behind it.':
    'Nic nie pada. Para na c2 i d2 jest bezpieczna, a za b1 jest tylko brzeg.',
  'Between two enemies': 'Między dwoma przeciwnikami',
  'Only the stone that steps can capture, so you may safely walk between two enemies.':
    'Bije tylko pionek, który się rusza, więc możesz bezpiecznie wejść między dwa obce.',
  'Step onto c4.': 'Wejdź na c4.',
  'Go on, it is safe.': 'Śmiało, to bezpieczne.',
  'That step does not go between the two white stones. The gap is on c4.':
    'Ten ruch nie prowadzi między dwa białe pionki. Luka jest na c4.',
  'Your stone stays. To take it, White would have to close a trap with a step of White’s own.':
    'Twój pionek zostaje. Żeby go zbić, białe musiałyby zamknąć pułapkę własnym ruchem.',
  'You must capture': 'Obowiązek bicia',
  'If you can capture, no other step is allowed. Try to move the stone on e5 first.':
    'Jeśli możesz bić, inny ruch jest niedozwolony. Spróbuj najpierw ruszyć pionka z e5.',
  'White has left c2 as bait, and you have to take it.': 'Białe zostawiły c2 na przynętę, a ty musisz ją wziąć.',
  'You had no choice.': 'Nie było wyboru.',
  'And White takes one back. Forcing a capture is the chief trick of Siga.':
    'A białe odbijają jednego. Wymuszanie bicia to główna sztuczka w Sidze.',
  Chains: 'Serie bić',
  'After a capture you must go on while any of your stones can capture. You choose the order.':
    'Po biciu musisz bić dalej, póki może to zrobić któryś twój pionek. Kolejność wybierasz ty.',
  'Capture two stones.': 'Zbij dwa pionki.',
  'There are three ways to begin. Only one leaves a second capture.':
    'Można zacząć na trzy sposoby. Tylko jeden pozwala bić drugi raz.',
  'Still your turn. Now another stone can capture.': 'Nadal twoja kolejka. Teraz może bić inny pionek.',
  'That takes one, but you needed c1 to trap the stone on b1.':
    'To bije jednego, ale pionek z c1 był potrzebny, by złapać b1.',
  'That takes one, but you needed a2 to trap the stone on b2.':
    'To bije jednego, ale pionek z a2 był potrzebny, by złapać b2.',
  'No capture is left, so the turn ends.': 'Nie ma już bicia, więc kolejka się kończy.',
  Blocked: 'Blokada',
  'If you leave your opponent no step, you pay with a stone that opens a way.':
    'Jeśli przeciwnik nie ma ruchu, płacisz własnym pionkiem, który otworzy mu drogę.',
  'Remove one of your stones.': 'Zdejmij jednego ze swoich pionków.',
  'White is shut in. Any stone of yours beside a white one will do.':
    'Białe są zamknięte. Wystarczy dowolny twój pionek obok białego.',
  'White can move again, and takes the turn.': 'Białe znów mogą się ruszyć i przejmują kolejkę.',
  'The corner stone can move again, and White takes the turn.':
    'Pionek w rogu znów może się ruszyć, a białe przejmują kolejkę.',
  'The stone on c1 can move again, and White takes the turn.':
    'Pionek na c1 znów może się ruszyć, a białe przejmują kolejkę.',
  Winning: 'Wygrana',
  'You win by capturing every enemy stone.': 'Wygrywasz, gdy zbijesz wszystkie pionki przeciwnika.',
  'Black to play and win in one turn.': 'Czarne wygrywają w jednej kolejce.',
  'Two white stones are left. Take both.': 'Zostały dwa białe pionki. Zbij oba.',
  'One to go.': 'Został jeden.',
  'Now d4 has no black stone behind it, and White lives on.': 'Teraz za d4 nie stoi czarny pionek i białe grają dalej.',
  'Now c4 has no black stone behind it, and White lives on.': 'Teraz za c4 nie stoi czarny pionek i białe grają dalej.',
  'White has no stones left. You win.': 'Białe nie mają już pionków. Wygrywasz.',
  Drawing: 'Remis',
  'We add two draws to the printed rules: the same position three times, or 100 steps with no stone lost.':
    'Do drukowanych zasad dodajemy remis: trzy razy ta sama pozycja lub 100 ruchów bez straty pionka.',
  'As White, repeat the position.': 'Grając białymi, powtórz pozycję.',
  'Remember this position, and follow the arrows.': 'Zapamiętaj tę pozycję i idź za strzałkami.',
  'That is not the step that the arrow shows. Go from d3 to e3, and later come back.':
    'Strzałka pokazuje inny ruch. Idź z d3 na e3, a potem wróć.',
  'Now both sides step back.': 'Teraz obie strony się cofają.',
  'That leads to a new position. Go back to d3, so that the first one can return.':
    'To daje nową pozycję. Wróć na d3, żeby mogła powtórzyć się pierwsza.',
  'That is the second time. Once more.': 'To drugi raz. Jeszcze raz.',
  'That leads to a new position. Play d3-e3, as you did the first time.':
    'To daje nową pozycję. Zagraj d3-e3, jak za pierwszym razem.',
  'And back.': 'I z powrotem.',
  'The third time, so the game is drawn. Now you know every rule.':
    'Trzeci raz, więc jest remis. Znasz już wszystkie zasady.',
  'Now put the rules to use.': 'Teraz wykorzystaj te zasady.',
  'Play the computer': 'Zagraj z komputerem',
  'Solve the puzzles': 'Rozwiąż zadania',
  'Watch the classic game': 'Obejrzyj klasyczną partię',
});

// Model-made translation.
window.addTranslations({
  'The classic game of Siga': 'Klasyczna partia Sigi',
  'The classic game': 'Klasyczna partia',
  'The rules of Siga come with this printed game of 30 turns. Step through it with the arrows, or try a move of your own at any point. The notes are model-made, not the print’s.':
    'Do zasad Sigi dołączono w druku tę partię z 30 kolejek. Przeglądaj ją strzałkami albo w dowolnej chwili spróbuj własnego ruchu. Komentarze napisał model językowy, nie pochodzą z druku.',
  'Black and White take turns to place two stones. Watch the four ringed squares: only from there can a stone take the first step.':
    'Czarne i białe stawiają na zmianę po dwa pionki. Obserwuj cztery pola w kółkach: tylko z nich można zrobić pierwszy ruch.',
  'Black starts in a corner, where a stone can never be captured.':
    'Czarne zaczynają w rogu, gdzie pionka nie da się zbić.',
  'White takes the first of the four squares beside the centre.': 'Białe zajmują pierwsze z czterech pól obok środka.',
  'The second.': 'Drugie.',
  'This was Black’s last chance of a square beside the centre.':
    'To była ostatnia szansa czarnych na pole obok środka.',
  'White has all four, so Black will have no first step. In Siga that is White’s problem.':
    'Białe mają wszystkie cztery, więc czarne nie będą miały pierwszego ruchu. W Sidze to kłopot białych.',
  'Black is blocked, so White must give up a stone. Removing any of the ringed five would leave Black nothing to capture this turn.':
    'Czarne są zablokowane, więc białe muszą oddać pionka. Po zdjęciu któregoś z pięciu w kółkach czarne nie miałyby w tej kolejce bicia.',
  'Of the twelve choices, this one allows the longest chain.': 'Z dwunastu możliwości ta pozwala na najdłuższą serię.',
  'A quieter way.': 'Spokojniejsza droga.',
  'Black steps into the gap, and captures nothing.': 'Czarne wchodzą w lukę i niczego nie biją.',
  'Each step of a chain opens squares for more.': 'Każdy ruch serii otwiera pola dla następnych.',
  'The first slip: the print ends Black’s turn here, though c2-c3 still captures and so is compulsory.':
    'Pierwsza pomyłka: druk kończy tu kolejkę czarnych, choć c2-c3 nadal bije, więc jest obowiązkowe.',
  'We follow the print and hand the turn to White. The stone that was spared now strikes.':
    'Idziemy za drukiem i oddajemy kolejkę białym. Oszczędzony pionek teraz uderza.',
  'The rules demand this fifth capture.': 'Zasady wymagają tego piątego bicia.',
  'White gets only one back, and Black leads by eleven stones to six.':
    'Białe odbijają tylko jednego, a czarne prowadzą jedenaście do sześciu.',
  'Two with one step.': 'Dwa jednym ruchem.',
  'The second slip: the print takes e2 with this step too, but e1 is empty, so there is no trap.':
    'Druga pomyłka: druk bije tym ruchem także e2, ale e1 jest puste, więc pułapki nie ma.',
  'We follow the print and lift e2. White could have had it lawfully, as the variation shows.':
    'Idziemy za drukiem i zdejmujemy e2. Białe mogły go zbić zgodnie z zasadami, co pokazuje wariant.',
  'One more step closes the trap.': 'Jeszcze jeden ruch zamyka pułapkę.',
  'The same stones fall as in the print, and only one white stone stands elsewhere.':
    'Padają te same pionki co w druku i tylko jeden biały stoi gdzie indziej.',
  'Six stones in one turn. White was five behind, and now leads by seven to six.':
    'Sześć pionków w jednej kolejce. Białe miały o pięć mniej, a teraz prowadzą siedem do sześciu.',
  'The storm is over, and both sides regroup.': 'Burza minęła i obie strony się przegrupowują.',
  'Stepping between two enemies is safe in itself, but this stone will not get out again.':
    'Samo wejście między dwa pionki przeciwnika jest bezpieczne, ale ten pionek już stamtąd nie wyjdzie.',
  'White shuts the door and threatens e5-e4.': 'Białe zamykają drzwi i grożą e5-e4.',
  'Black gives the stone up.': 'Czarne oddają pionka.',
  'Running is no better.': 'Ucieczka nie jest lepsza.',
  'Seven to five.': 'Siedem do pięciu.',
  'Black threatens to take c4 from the centre.': 'Czarne grożą zbiciem c4 ze środka.',
  'White lets it happen. An even exchange suits the side that is ahead.':
    'Białe na to pozwalają. Równa wymiana sprzyja stronie, która prowadzi.',
  'Compulsory. The third slip comes next: the print says a3 to b2, but only a3-b3 makes the capture that it names.':
    'Obowiązkowe. Teraz trzecia pomyłka: druk podaje ruch z a3 na b2, ale tylko a3-b3 daje opisane bicie.',
  'The centre is no refuge. The print ends here, with White ahead by six to four. Can you save Black? Choose “Play on from here” in the menu.':
    'Środek nie chroni. Druk kończy się tutaj, a białe prowadzą sześć do czterech. Uratujesz czarne? Wybierz w menu „Graj dalej stąd”.',
  'A capture left out': 'Pominięte bicie',
  'The print has three slips. In turn 13, Black stops while a capture is still compulsory. The replay follows the print, and gives the lawful play as a variation.':
    'W druku są trzy pomyłki. W kolejce 13 czarne kończą, choć mają jeszcze obowiązek bicia. Zapis idzie za drukiem, a poprawną grę podaje jako wariant.',
  'See it:': 'Zobacz:',
  'A capture too many': 'O jedno bicie za dużo',
  'In turn 14, White takes e2 with no stone behind it. Here too the replay jumps to the printed position.':
    'W kolejce 14 białe biją e2, choć nie stoi za nim żaden pionek. Tu także zapis przeskakuje do pozycji z druku.',
  'A wrong square': 'Złe pole',
  'Turn 30 is printed as a3 to b2, a diagonal. The replay has a3-b3, which makes the stated capture.':
    'Kolejkę 30 wydrukowano jako ruch z a3 na b2, na ukos. W zapisie jest a3-b3, które daje podane bicie.',
  'Just before it:': 'Tuż przed nią:',
  'Play on from here': 'Graj dalej stąd',
  'The print stops with the game undecided. Go to the end and choose “Play on from here” in the board’s menu: you take Black, two stones down, against the computer.':
    'Druk urywa się, gdy partia nie jest rozstrzygnięta. Przejdź na koniec i wybierz w menu planszy „Graj dalej stąd”: zagrasz czarnymi przeciw komputerowi, mając o dwa pionki mniej.',
  'The last position:': 'Ostatnia pozycja:',
  'Solve the puzzles': 'Rozwiąż zadania',
  'Play the computer': 'Zagraj z komputerem',
});

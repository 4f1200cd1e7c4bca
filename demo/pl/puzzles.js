// Model-made translation.
window.addTranslations({
  'Siga puzzles': 'Zadania z Sigi',
  Puzzles: 'Zadania',
  'Each has one solution. To [win], capture every stone. A [gain] is what you take less what you lose, once your opponent has answered your last turn.':
    'Każde ma jedno rozwiązanie. Aby [wygrać], zbij wszystkie pionki. [Zysk] to pionki zbite minus stracone, po odpowiedzi przeciwnika na twoją ostatnią kolejkę.',
  'At a stroke': 'Za jednym zamachem',
  'Black to play and gain three stones in one turn.': 'Czarne zyskują trzy pionki w jednej kolejce.',
  'You have three captures to choose from. Look in every direction before you step.':
    'Masz do wyboru trzy bicia. Przed ruchem spójrz w każdą stronę.',
  'Three traps closed by one step, and White has no capture in reply.':
    'Trzy pułapki zamknięte jednym ruchem, a białe nie mają czego odbić.',
  'Only one, and White takes one back.': 'Tylko jeden, a białe jednego odbijają.',
  'No way out': 'Bez wyjścia',
  'Black to play and win in two turns.': 'Czarne wygrywają w dwóch kolejkach.',
  'White has just one step. Be ready for it.': 'Białe mają tylko jeden ruch. Przygotuj się na niego.',
  'White would love to stay in the corner, but has to move.': 'Białe chętnie zostałyby w rogu, ale muszą się ruszyć.',
  'Now White has two ways out, and you can cover neither in time.':
    'Teraz białe mają dwa wyjścia i żadnego nie zdążysz zamknąć.',
  'Too slow. White steps to e2, and to take it there you need both e1 and e3.':
    'Za wolno. Białe idą na e2, a żeby je tam zbić, potrzebujesz i e1, i e3.',
  'The square that White left is the one that closes the trap.':
    'Pułapkę zamyka właśnie to pole, które białe opuściły.',
  'Less is more': 'Mniej znaczy więcej',
  'Black to play and gain one stone in one turn.': 'Czarne zyskują pionka w jednej kolejce.',
  'You must go on capturing while you can. Is the longest chain the best?':
    'Musisz bić, dopóki możesz. Czy najdłuższa seria jest najlepsza?',
  'One stone, and the chain stops before it can drag you into trouble.':
    'Jeden pionek, a seria kończy się, zanim wciągnie cię w kłopoty.',
  'Now you must go on.': 'Teraz musisz bić dalej.',
  'And White takes two back.': 'A białe odbijają dwa.',
  'White takes two for your one.': 'Białe biją dwa za twojego jednego.',
  'The net': 'Sieć',
  'Black to play and gain two stones in two turns.': 'Czarne zyskują dwa pionki w dwóch kolejkach.',
  'There is nothing to capture yet. Find the quiet step that dooms both c1 and c2.':
    'Na razie nie ma bicia. Znajdź cichy ruch, po którym zginą i c1, i c2.',
  'It threatens a1-b1. White tries to run, but both stones still fall.':
    'Grozi a1-b1. Białe próbują uciec, ale oba pionki i tak padną.',
  'The right idea from the wrong side: c1 slips away to d1, and you win only c2.':
    'Dobry pomysł, ale ze złej strony: c1 ucieka na d1 i zdobywasz tylko c2.',
  'That aims at c2 alone, and wins one stone at most.': 'To celuje tylko w c2 i daje najwyżej jednego pionka.',
  'One. And the runner?': 'Jeden. A uciekinier?',
  'Two. The stone on b1 served in both traps.': 'Dwa. Pionek na b1 posłużył w obu pułapkach.',
  'Know when to stop': 'Wiedz, kiedy skończyć',
  'Seega rules: you need not capture, and you may end a chain early.':
    'Zasady Seega: nie musisz bić i możesz przerwać serię.',
  'Take what you can keep.': 'Bierz to, co zdołasz utrzymać.',
  'Another capture is on offer. Do you want it?': 'Możesz bić jeszcze raz. Czy warto?',
  'White steps into the gap and takes a2.': 'Białe wchodzą w lukę i biją a2.',
  'Enough. White has nothing to take, and you stay a stone up.':
    'Wystarczy. Białe nie mają bicia, a ty zostajesz z pionkiem zysku.',
  'Greedy. With b3 empty, White steps there and back again, taking b4 and a2.':
    'Zachłannie. Pole b3 jest puste, więc białe idą tam i z powrotem, bijąc b4 i a2.',
  'The bait': 'Przynęta',
  'White threatens to take d3. Should you mind?': 'Białe grożą zbiciem d3. Czy to powód do zmartwienia?',
  'White has to take the bait.': 'Białe muszą wziąć przynętę.',
  'That saves a stone, but White steps to e4 and you have nothing to capture.':
    'To ratuje pionka, ale białe idą na e4 i nie masz czego bić.',
  'After White takes d3, you get d4 but not the other stone.':
    'Gdy białe zbiją d3, zdobędziesz d4, ale nie drugiego pionka.',
  'Back onto the very same square, and both white stones fall.':
    'Z powrotem na to samo pole, i padają oba białe pionki.',
  'No time to run': 'Nie ma czasu uciec',
  'White to play and gain two stones in two turns.': 'Białe zyskują dwa pionki w dwóch kolejkach.',
  'Black is about to take a2. That will use up Black’s whole turn.':
    'Czarne zaraz zbiją a2. Zużyją na to całą kolejkę.',
  'Black can see what is coming, but capturing is compulsory.': 'Czarne widzą, co nadchodzi, ale mają obowiązek bicia.',
  'Running does not help: Black takes the stone on its new square.':
    'Ucieczka nie pomaga: czarne biją pionka na nowym polu.',
  'Black takes a2, and you have nothing in return.': 'Czarne biją a2, a ty nie masz nic w zamian.',
  'Keep going.': 'Bij dalej.',
  'And once more.': 'I jeszcze raz.',
  'Three for one, all with the same stone.': 'Trzy za jednego, wszystkie tym samym pionkiem.',
  'The last two stones': 'Dwa ostatnie pionki',
  'Black to play and gain six stones in two turns.': 'Czarne zyskują sześć pionków w dwóch kolejkach.',
  'Place your last two stones. White gets the other two squares, and then you move first.':
    'Postaw dwa ostatnie pionki. Białe dostaną dwa pozostałe pola, a potem ty zaczynasz.',
  'Good. And the other?': 'Dobrze. A drugi?',
  'With a stone in that corner you gain one at best. How will you reach the centre?':
    'Z pionkiem w tym rogu zyskasz najwyżej jednego. Jak dostaniesz się na środek?',
  'With that square you gain one at best. A white stone there would be a target.':
    'Z tym polem zyskasz najwyżej jednego. Biały pionek byłby tam celem.',
  'Now you have a way into the centre.': 'Teraz masz drogę na środek.',
  'Then White takes d3, and you are blocked.': 'Wtedy białe zajmują d3 i nie masz ruchu.',
  'Three. Now for the stone that you placed on a3.': 'Trzy. Teraz kolej na pionka postawionego na a3.',
  'Half of White’s army is gone before it has moved.': 'Połowa białej armii znikła, zanim zdążyła się ruszyć.',
  'The grand tour': 'Wielki objazd',
  'Black to play and win in one turn.': 'Czarne wygrywają w jednej kolejce.',
  'Six white stones, and one chain that takes them all.': 'Sześć białych pionków i jedna seria, która bije wszystkie.',
  'A good start. Think before you leave this square.': 'Dobry początek. Pomyśl, zanim opuścisz to pole.',
  'From here the best chain takes five. Clear the right side first.':
    'Stąd najlepsza seria bije pięć. Najpierw oczyść prawą stronę.',
  'Six steps, six stones.': 'Sześć ruchów, sześć pionków.',
  'A poisoned gift': 'Zatruty prezent',
  'Black to play and win in three turns.': 'Czarne wygrywają w trzech kolejkach.',
  'Four against one, but the corner is hard to crack. Three stones would be enough.':
    'Czterech na jednego, ale róg trudno zdobyć. Wystarczyłyby trzy pionki.',
  'White is blocked, so you must remove a stone. Which door do you open?':
    'Białe są zablokowane, więc musisz zdjąć pionka. Które drzwi otworzysz?',
  'White walks out through a4, and lasts longer than three turns.':
    'Białe wychodzą przez a4 i wytrzymują dłużej niż trzy kolejki.',
  'White has one step. Follow it.': 'Białe mają jeden ruch. Idź za nimi.',
  'That opens the door to the whole board.': 'To otwiera drzwi na całą planszę.',
  'Both exits are covered: c5 by the stone on d5, and b4 by the stone on c4.':
    'Oba wyjścia są pilnowane: c5 przez pionka z d5, a b4 przez pionka z c4.',
  'White goes back to the corner.': 'Białe wracają do rogu.',
  'Blocking cost you a stone and won the game.': 'Blokada kosztowała pionka i dała wygraną.',
  Clockwork: 'Jak w zegarku',
  'After the right first step, every white move is forced.':
    'Po właściwym pierwszym ruchu każdy ruch białych jest wymuszony.',
  'It looks idle, but it is waiting for a white stone to land on c4.':
    'Ten pionek wygląda na bezczynny, ale czeka, aż biały stanie na c4.',
  'That saves c3, but White is free to play c2-d2. You want White’s steps to be forced.':
    'To ratuje c3, ale białe mogą zagrać c2-d2. Ich ruchy mają być wymuszone.',
  'The right stone, the wrong way. After d4-c4 you take c2, but c4 gets away.':
    'Dobry pionek, zły kierunek. Po d4-c4 bijesz c2, ale c4 ucieka.',
  'White takes two.': 'Białe biją dwa.',
  'White’s last stone has only one step.': 'Ostatni biały pionek ma tylko jeden ruch.',
  'Every black stone played its part.': 'Każdy czarny pionek odegrał swoją rolę.',
  'The wide board': 'Szeroka plansza',
  'Black to play and gain three stones in two turns.': 'Czarne zyskują trzy pionki w dwóch kolejkach.',
  'White is about to play e3-d3. Picture the board after that, and prepare.':
    'Białe zaraz zagrają e3-d3. Wyobraź sobie planszę po tym ruchu i przygotuj się.',
  'White has to capture, and so pulls the white group apart. Now take four.':
    'Białe muszą bić i same rozrywają swoją grupę. Teraz zbij cztery.',
  'After e3-d3 you take back just one.': 'Po e3-d3 odbijasz tylko jednego.',
  'After e3-d3 you take two for one. Another step prepares four.':
    'Po e3-d3 bijesz dwa za jednego. Inny ruch szykuje cztery.',
  'That steps into a trap.': 'To wejście w pułapkę.',
  'Four for one: White’s whole centre is gone.': 'Cztery za jednego: cały środek białych zniknął.',
  'There are sixty more, found in the computer’s games.':
    'Jest jeszcze sześćdziesiąt, znalezionych w partiach komputera.',
  'Try the proven puzzles': 'Spróbuj zadań z dowodem',
  'Play the computer': 'Zagraj z komputerem',
  'Make your own': 'Ułóż własne',
  Easy: 'Łatwe',
  Medium: 'Średnie',
  Hard: 'Trudne',
});

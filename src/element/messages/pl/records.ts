import type { FaultKey } from '../../../notation/siga-error.js';

/** What is wrong with a record, a position, marks or rules. The English is the error's own message. */
export const records: Record<FaultKey, string> = {
  unreadable: 'Nie można odczytać {text}. Ruchy zapisuj jako a4, b2-c2, xc2 lub pass',
  unpaired: 'Nawias {text} nie ma pary',
  'needs-action': 'Przed {text} musi być ruch',
  'bad-tag': 'Znacznik zapisuj jako [Nazwa "wartość"]',
  'tag-once': 'Znacznik {text} może być tylko raz, przed pierwszym ruchem',
  'no-record': 'Nie ma tu zapisu partii',
  'another-game': 'Tu zaczyna się następna partia',
  'odd-stone': 'Kolejka {turn} ma o jednego pionka za mało lub za dużo',
  'turn-goes-on': 'Kolejka {turn} jeszcze trwa',
  'turn-missing': 'Numer {turn} tu nie pasuje: brakuje kolejki lub tekst jest w kolumnach',
  'wrong-label': 'Podpis {text} stoi przy kolejce przeciwnika',
  'wrong-victim': '{action} nie bije {square}',
  'other-ending': 'Ruchy nie pasują do zakończenia {text}',
  'other-size': 'Pozycja nie pasuje do planszy {size}×{size}',
  'not-one-of': 'Zamiast {text} wybierz: {valid}',
  'not-a-mark': '{text} to nie kółko (c3), strzałka (b2-c2) ani podpis (d4=A)',
  'not-a-position': 'Pozycja to 5, 7 lub 9 rzędów z b, w i cyfr, potem b lub w, potem place, move, chain lub remove',
  'rank-length': 'Liczba pól w rzędzie {rank} to {squares} zamiast {size}',
  'past-limit': 'Zapis przekracza limit: {limit}',
  'not-unicode': 'Plik nie jest w UTF-8 i straciłby litery. Zapisz plik jako UTF-8',
  'cut-short': 'Pusty wiersz urwał zapis. Usuń puste wiersze z <siga-board>',
  'not-played': '{text} stoi w zdaniu: to komentarz, nie ruch',
  'was-played': '{text} stoi w zdaniu i liczy się jako ruch. Sprawdź partię od tego miejsca',
};

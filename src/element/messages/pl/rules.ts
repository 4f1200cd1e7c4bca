/** The rules, in a few lines. */
export const rules = {
  rules: 'Zasady',
  'rule-place': 'Stawiajcie na zmianę po dwa pionki, poza środkiem. Czarne zaczynają.',
  'rule-step': 'Potem pionek idzie na puste pole obok, nigdy na ukos. {player} zaczynają.',
  'rule-capture':
    'Ruch bije każdego pionka przeciwnika, którego zamyka między dwoma twoimi. Wejście między dwa pionki przeciwnika jest bezpieczne.',
  'rule-compulsory': 'Jest obowiązek bicia.',
  'rule-optional': 'Nie ma obowiązku bicia.',
  'rule-chain-any': 'Po biciu trzeba bić dalej, dowolnym pionkiem.',
  'rule-chain-same': 'Po biciu ten sam pionek musi bić dalej.',
  'rule-chain-same-optional': 'Po biciu ten sam pionek może bić dalej.',
  'rule-chain-none': 'Bicie kończy kolejkę.',
  'rule-centre-open': 'Środek nie chroni przed biciem.',
  'rule-centre-safe': 'Pionek na środku jest bezpieczny.',
  'rule-blocked-remove': 'Gdy nie masz ruchu, przeciwnik zdejmuje swojego pionka, by cię uwolnić.',
  'rule-blocked-pass': 'Gdy nie masz ruchu, pasujesz.',
  'rule-end':
    'Zbij wszystkie pionki przeciwnika, by wygrać. Ta sama pozycja trzy razy lub {count} ruchów bez bicia kończy grę:',
  'rule-stall-draw': 'jest remis.',
  'rule-stall-majority': 'wygrywa ten, kto ma więcej pionków.',
};

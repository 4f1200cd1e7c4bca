/** The editor. */
export const editor = {
  erase: 'Erase',
  clear: 'Clear',
  'arrow-to': 'Choose where the arrow ends',
  'next-player': 'Next to act',
  phase: 'Phase',
  'phase-place': 'Placing',
  'phase-move': 'Moving',
  'phase-chain': 'Chain',
  'phase-remove': 'Removal',
  'play-here': 'Play from here',
  playable: 'This position can be played from',
  unplayable: 'Not playable.',
};

/** The rules, in a few lines. */
export const rules = {
  rules: 'Rules',
  'rule-place': 'Take turns to place two stones, anywhere but the centre. Black starts.',
  'rule-step': 'Then step one stone to an empty square beside it, never diagonally. {player} starts.',
  'rule-capture':
    'A step captures each enemy stone that it traps against another of yours. Stepping between two enemies is safe.',
  'rule-compulsory': 'If you can capture, you must.',
  'rule-optional': 'You need not capture.',
  'rule-chain-any': 'After a capture you must go on capturing, with any stone.',
  'rule-chain-same': 'After a capture the same stone must go on capturing.',
  'rule-chain-same-optional': 'After a capture the same stone may go on capturing.',
  'rule-chain-none': 'A capture ends the turn.',
  'rule-centre-open': 'The centre is no refuge.',
  'rule-centre-safe': 'A stone on the centre is safe.',
  'rule-blocked-remove': 'If you are blocked, your opponent removes a stone of their own to free you.',
  'rule-blocked-pass': 'If you are blocked, you pass.',
  'rule-end':
    'Capture every enemy stone to win. The same position three times, or {count} steps without a capture, ends the game:',
  'rule-stall-draw': 'it is a draw.',
  'rule-stall-majority': 'the side with more stones wins.',
};

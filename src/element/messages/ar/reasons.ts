/** Why an action was wrong. */
export const reasons = {
  'not-asked': 'ليست هذه النقلة المطلوبة.',
  'goes-on': 'لنفرض أنك واصلت {actions}.',
  'answers-with': 'يرد {player} بالنقلة {actions}',
  'and-takes': { one: 'ويأسر حجرًا', two: 'ويأسر حجرين', other: 'ويأسر {count} من أحجارك' },
  'had-better': 'كانت لديك نقلة أفضل.',
  stones: { one: 'حجرًا', two: 'حجرين', few: '{count} أحجار', other: '{count} حجرًا' },
  'reason-loses': 'يمكن أن يلعب {opponent} {reply} ويكسب {stones}.',
  'reason-misses': '{action} يكسب {stones} أكثر.',
  'reason-square': 'يمكن أن يأخذ {opponent} المربع {action}.',
  'reason-weaker': 'هذا يضعف الوضع.',
};

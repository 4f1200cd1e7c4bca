// A game by link is `{ id, side, size, rules, position, actions, resigned }`. `side` is the one that its holder plays.
{
  const START = '#game=';

  /** FNV-1a. It ends the link, so a link that has lost any of its end fails it. */
  const checkOf = (text) => {
    let hash = 0x811c9dc5;
    for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0), 0x01000193);
    return (hash >>> 0).toString(36);
  };

  window.GameLink = {
    /** Whether a fragment is a game's, or what is left of one. */
    isOne: (fragment) => fragment.length > 1 && START.startsWith(fragment.slice(0, START.length)),

    write({ id, side, size, rules, position, actions, resigned }) {
      const fields = { game: id, side, size, rules, position, actions: actions.join(' '), resigned };
      const text = `${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
      return `#${text}&check=${checkOf(text)}`;
    },

    /** The game, or null if the link is not as it was written. Punctuation from the sentence around it is forgiven. */
    read(fragment) {
      const fields = new URLSearchParams(fragment.slice(1).replace(/[.,;:!?)\]]+$/, ''));
      const check = fields.get('check');
      fields.delete('check');
      const { game: id, side, size, rules, position = '', actions = '', resigned = '' } = Object.fromEntries(fields);
      if (check !== checkOf(`${fields}`) || !['black', 'white'].includes(side)) return null;
      return { id, side, size: Number(size), rules, position, actions: actions.split(' ').filter(Boolean), resigned };
    },

    /** The further of two copies of a game, or null if they have parted. */
    merge(kept, linked) {
      const sameStart = ['size', 'rules', 'position'].every((name) => kept[name] === linked[name]);
      const sameActions = kept.actions.every((action, ply) => action === (linked.actions[ply] ?? action));
      if (!sameStart || !sameActions) return null;
      if (kept.resigned) return kept;
      return { ...(linked.actions.length > kept.actions.length ? linked : kept), resigned: linked.resigned };
    },
  };
}

/* global make */

// Shows the lesson in the URL's fragment. Anyone can write such a link, so it sets only attributes that fetch and store nothing.
{
  const ATTRIBUTES = ['mode', 'record', 'position', 'rules', 'marks', 'caption', 'theme'];

  const show = () => {
    const given = new URLSearchParams(location.hash.slice(1));
    const attributes = Object.fromEntries(ATTRIBUTES.map((name) => [name, given.get(name)]));
    document.title = attributes.caption || 'A Siga lesson';
    document
      .querySelector('#lesson')
      .replaceChildren(
        attributes.record || attributes.position
          ? make('siga-board', attributes)
          : make(
              'p',
              { class: 'warning' },
              'This link holds no lesson. Check that it was copied whole, or make one in the ',
              make('a', { href: 'builder.html' }, 'lesson builder'),
              '.',
            ),
      );
  };

  addEventListener('hashchange', show);
  show();
}

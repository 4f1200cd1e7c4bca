/* global make */

/** Makes an element. Strings among the children are always text. */
window.make = (tag, attributes, ...children) => {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value) element.setAttribute(name, value);
  element.append(...children);
  return element;
};

/** What this tab stored under `key`, or else what the browser's last tab did. Null if there is nothing readable. */
window.recall = (key) => {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key));
  } catch {
    return null;
  }
};

/** Stores a value, and says whether the browser allowed it. Each tab has a copy too, so that two tabs keep their own work. */
window.remember = (key, value) => {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
};

{
  const PAGES = {
    index: 'Play',
    learn: 'Learn',
    classic: 'Classic game',
    puzzles: 'Puzzles',
    proven: 'Proven puzzles',
    builder: 'Lesson builder',
    'two-windows': 'Two windows',
    programmers: 'For programmers',
  };
  const here = /([\w-]*)(\.html)?$/.exec(location.pathname)[1] || 'index';
  const links = Object.entries(PAGES).map(([page, name]) =>
    make('a', { href: `${page}.html`, 'aria-current': page === here && 'page' }, name),
  );
  document
    .querySelector('body > header')
    ?.append(make('span', { class: 'brand' }, 'Siga'), make('nav', { 'aria-label': 'Site' }, ...links));
  // On a phone the links are one row that scrolls.
  const current = document.querySelector('body > header [aria-current]');
  current?.parentNode.scrollTo(current.offsetLeft - innerWidth / 2, 0);
}

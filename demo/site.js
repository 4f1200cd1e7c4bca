// The frame of every page: its language, its header and its scripts. A page starts it with
// <script src="site.js" data-words="learn" data-scripts="../dist/siga-board.js carry-over.js"></script>
// and is written in English. For another language, pl/learn.js or ar/learn.js gives each English text its translation.
/* global make, recall, remember, say */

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

/**
 * Stores a value, and says whether the browser allowed it. Each tab has a copy too, so that two tabs keep their own
 * work.
 */
window.remember = (key, value) => {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
};

{
  const LANGUAGES = { en: 'English', pl: 'Polski', ar: 'العربية' };
  const LANGUAGE_KEY = 'siga-demo:language';
  const PAGES = {
    index: 'Play',
    learn: 'Learn',
    classic: 'Classic game',
    puzzles: 'Puzzles',
    proven: 'Proven puzzles',
    builder: 'Lesson builder',
    programmers: 'For programmers',
  };
  const TEXT_ATTRIBUTES = ['aria-label', 'title', 'placeholder', 'alt', 'caption'];
  const { words: wordsFile, scripts } = document.currentScript.dataset;
  const isOnDisk = location.protocol === 'file:';
  const root = document.documentElement;
  const translations = new Map();

  /** An English text in the page's language, with its `{placeholders}` filled in. */
  window.say = (english, values = {}) =>
    (translations.get(english) ?? english).replace(/\{(\w+)\}/g, (placeholder, name) => values[name] ?? placeholder);

  /** What a language's file calls, with pairs of an English text and its translation. */
  window.addTranslations = (pairs) => {
    for (const [english, translation] of Object.entries(pairs)) translations.set(english, translation);
  };

  const tidy = (text) => text.trim().replace(/\s+/g, ' ');
  const translated = (text) => text.replace(/\S([^]*\S)?/, (words) => translations.get(tidy(words)) ?? words);

  /** A sentence with elements in it is one text, "Try [the puzzles].", so that a translation can move them. */
  function translateSentence(element) {
    const parts = [...element.childNodes].map((node) => (node.tagName ? `[${node.textContent}]` : node.textContent));
    const sentence = element.children.length && translations.get(tidy(parts.join('')));
    if (!sentence) return false;
    const children = [...element.children];
    const pieces = sentence.split(/\[(.*?)\]/).map((text, index) => {
      if (index % 2 === 0) return text;
      return Object.assign(children.shift(), text && { textContent: text });
    });
    element.replaceChildren(...pieces);
    return true;
  }

  function translate(element) {
    if (element.matches('script, style, pre, code, textarea, [translate=no], [slot=fallback]')) return;
    for (const { name, value } of [...element.attributes]) {
      if (TEXT_ATTRIBUTES.includes(name)) element.setAttribute(name, translated(value));
      // Of a record, only the comments change: the moves stand once, in the page.
      if (name === 'record')
        element.setAttribute(
          name,
          value.replace(/(\{|\[%wrong )([^{}[\]]+)/g, (_, opening, text) => opening + translated(text)),
        );
    }
    if (translateSentence(element)) return;
    for (const node of element.childNodes) {
      if (node.tagName) translate(node);
      else node.data = translated(node.data);
    }
  }

  /** The Play page and the builder once had a switch each. The first stored `en` even if nobody had touched it. */
  function earlierChoice() {
    const { lang } = recall('siga-demo:look') ?? {};
    return (lang !== 'en' && lang) || recall('siga-builder:preferences')?.language;
  }

  /** The reader's own choice, if there is one. An address may bring it, and is then left fit to share. */
  function chosenLanguage() {
    const address = new URL(location.href);
    const asked = address.searchParams.get('lang');
    if (!Object.hasOwn(LANGUAGES, asked)) return recall(LANGUAGE_KEY) ?? earlierChoice();
    address.searchParams.delete('lang');
    if (remember(LANGUAGE_KEY, asked)) history.replaceState(history.state, '', address);
    return asked;
  }

  const chosen = chosenLanguage();
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split('-')[0]), 'en'];
  const language = wanted.find((tag) => Object.hasOwn(LANGUAGES, tag));
  root.lang = language;
  root.dir = language === 'ar' ? 'rtl' : 'ltr';
  root.classList.toggle('translating', language !== 'en');

  function withLanguage(href, tag) {
    const address = new URL(href);
    address.searchParams.set('lang', tag);
    return address.href;
  }

  function languageMenu() {
    const options = Object.entries(LANGUAGES).map(([tag, name]) =>
      make('option', { value: tag, lang: tag, selected: tag === language }, name),
    );
    const menu = make('select', { id: 'language', 'aria-label': say('Language'), autocomplete: 'off' }, ...options);
    menu.addEventListener('change', () => location.replace(withLanguage(location.href, menu.value)));
    return menu;
  }

  function drawFrame() {
    const here = /([\w-]*)(\.html)?$/.exec(location.pathname)[1] || 'index';
    const links = Object.entries(PAGES).map(([page, name]) =>
      make('a', { href: `${page}.html`, 'aria-current': page === here && 'page' }, say(name)),
    );
    const nav = make('nav', { 'aria-label': say('Site') }, ...links);
    document
      .querySelector('body > header')
      ?.append(make('span', { class: 'brand', translate: 'no' }, 'Siga'), nav, languageMenu());
    // On a phone the links are one row that scrolls.
    const current = nav.querySelector('[aria-current]');
    const middleOf = (element) => element.getBoundingClientRect().x + element.offsetWidth / 2;
    if (current) nav.scrollBy(middleOf(current) - middleOf(nav), 0);
    if (language !== 'en')
      document
        .querySelector('main')
        .append(make('p', { class: 'note credit' }, say('This translation is model-made.')));
    // Storage may be forbidden, and some browsers give each page on disk its own.
    if (chosen === language && (isOnDisk || location.search.includes('lang=')))
      for (const link of document.querySelectorAll('a[href$=".html"]')) link.href = withLanguage(link.href, language);
  }

  /** Scripts download together, and run in the order of these calls. */
  function load(source) {
    // The split build loads only what the page shows, but a page on disk may not load modules.
    const isSplit = source === '../dist/siga-board.js' && !isOnDisk;
    const script = make('script', isSplit ? { src: '../dist/split/siga-board.js', type: 'module' } : { src: source });
    script.async = false;
    return new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
  }

  function start() {
    const files = language === 'en' ? [] : ['site', wordsFile].filter(Boolean);
    const loading = files.map((file) => load(`${language}/${file}.js`));
    // The page is translated before a later script runs, so that no board starts in English.
    Promise.all(loading).then(() => {
      if (translations.size) translate(root);
      root.classList.remove('translating');
      drawFrame();
    });
    for (const source of scripts?.split(' ') ?? []) load(source);
  }

  document.addEventListener('DOMContentLoaded', start);
}

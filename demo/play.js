/* global make */

// This runs before the element is defined, so that the log misses nothing.
{
  const EVENTS = [
    'ready',
    'before-action',
    'action',
    'place',
    'remove',
    'move',
    'capture',
    'phase',
    'turn',
    'end',
    'change',
    'thinking',
    'error',
  ];
  const LOG_LENGTH = 200;
  const DEFAULTS = { rules: 'siga', position: '', theme: 'sand', lang: 'en', evaluation: '' };
  const board = document.querySelector('siga-board');
  const switches = document.querySelector('#switches');
  const log = document.querySelector('.log');

  const record = ({ type, detail: { state, ...facts } }) => {
    // The computer reports often, and only its latest thought is of interest.
    if (type === 'siga-thinking' && log.firstChild?.dataset.type === type) log.firstChild.remove();
    const text = Object.entries({ ...facts, ...(state && { position: state.position }) }).map(
      ([name, value]) => `${name}: ${JSON.stringify(value)}`,
    );
    log.prepend(make('li', { 'data-type': type }, make('b', {}, type), ` ${text.join(', ')}`));
    log.children[LOG_LENGTH]?.remove();
  };

  const applySwitches = () => {
    const chosen = {
      ...DEFAULTS,
      ...Object.fromEntries(new FormData(switches)),
      ...switches.elements.rules.selectedOptions[0].dataset,
    };
    let markup = 'ai="white"';
    for (const [name, value] of Object.entries(chosen)) {
      if (value === DEFAULTS[name]) board.removeAttribute(name);
      else {
        board.setAttribute(name, value);
        markup += ` ${name}="${value}"`;
      }
    }
    document.querySelector('#embed').textContent =
      `<script src="siga-board.js"></script>\n<siga-board ${markup}></siga-board>`;
  };

  for (const name of EVENTS) board.addEventListener(`siga-${name}`, record);
  switches.addEventListener('change', applySwitches);
  applySwitches();
}

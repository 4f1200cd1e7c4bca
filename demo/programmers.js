/* global make, recall, remember */

// This runs before the element is defined, so that the log misses nothing.
{
  const EVENTS = 'ready before-action action place remove move capture phase turn offer end change thinking error';
  const LOG_LENGTH = 200;
  const DEFAULTS = {
    size: '5',
    rules: 'siga',
    ai: 'none',
    level: '3',
    theme: 'sand',
    controls: 'full',
    lang: 'en',
    evaluation: 'hidden',
  };
  const BOT_KEY = 'siga-demo:bot';
  const board = document.querySelector('siga-board');
  const [switches, log, source, useBot, problem] = ['#switches', '.log', '#bot', '#use-bot', '#bot-problem'].map(
    (selector) => document.querySelector(selector),
  );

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
    const chosen = [...new FormData(switches)];
    for (const [name, value] of chosen) board.setAttribute(name, value);
    const attributes = chosen
      .filter(([name, value]) => value !== DEFAULTS[name])
      .map(([name, value]) => ` ${name}="${value}"`);
    document.querySelector('#embed').textContent =
      `<script src="siga-board.js"></script>\n<siga-board${attributes.join('')}></siga-board>`;
  };

  const applyBot = () => {
    problem.textContent = '';
    try {
      board.bot = useBot.checked ? new Function(`return (${source.value.trim().replace(/;$/, '')}\n)`)() : undefined;
    } catch (error) {
      problem.textContent = `${error}`;
    }
  };

  for (const name of EVENTS.split(' ')) board.addEventListener(`siga-${name}`, record);
  board.addEventListener('siga-error', ({ detail }) => {
    if (detail.code === 'bot-failed') problem.textContent = detail.message;
  });
  switches.addEventListener('change', applySwitches);
  document.querySelector('#restart').addEventListener('click', () => board.newGame());
  source.value = recall(BOT_KEY) ?? source.value;
  source.addEventListener('input', () => remember(BOT_KEY, source.value));
  for (const field of [source, useBot]) field.addEventListener('change', applyBot);
  applySwitches();
}

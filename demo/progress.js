/* global make, recall, remember */

// Ticks off the exercises of a page. A puzzle is done when it is solved, and a free board at the event that its `data-until` names.
{
  const KEY = `siga-demo:${document.body.id}`;
  const steps = [...document.querySelectorAll('.step')];
  const done = new Set([recall(KEY)].flat());

  const FINISHES = {
    'siga-puzzle': ({ result }) => result === 'solved',
    'siga-phase': ({ action }) => action,
    'siga-remove': ({ source }) => source === 'user',
    'siga-end': ({ reason }) => reason === 'repetition',
  };

  const tick = (step) => {
    if (step.classList.contains('done')) return;
    step.classList.add('done');
    const link = document.querySelector(`.steps [href="#${step.id}"]`);
    link.classList.add('done');
    link.append(make('span', { class: 'unseen' }, ', done'));
  };
  const count = () => {
    document.querySelector('.tally').textContent =
      `${document.querySelectorAll('.step.done').length} of ${steps.length} done`;
  };

  for (const step of steps) {
    const type = step.dataset.until ?? 'siga-puzzle';
    step.addEventListener(type, ({ detail }) => {
      if (!FINISHES[type](detail)) return;
      tick(step);
      count();
      remember(
        KEY,
        steps.filter((other) => other.classList.contains('done')).map(({ id }) => id),
      );
    });
    if (done.has(step.id)) tick(step);
  }
  count();
}

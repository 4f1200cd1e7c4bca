/* global make */

// Shows a page's `.step` sections one at a time. The URL's fragment names the one in view.
{
  const steps = [...document.querySelectorAll('.step')];
  const nav = document.querySelector('.steps');
  const titleOf = (step) => step.querySelector('h2').textContent;
  const links = steps.map((step, index) =>
    make(
      'a',
      { href: `#${step.id}`, title: titleOf(step) },
      `${index + 1}`,
      make('span', { class: 'name' }, ` ${step.dataset.name ?? titleOf(step)}`),
    ),
  );
  nav.append(...links);

  steps.forEach((step, index) => {
    const [previous, next] = [steps[index - 1], steps[index + 1]];
    step.querySelector('h2').tabIndex = -1;
    step.append(
      make(
        'p',
        { class: 'pager' },
        previous ? make('a', { class: 'button', href: `#${previous.id}` }, 'Previous') : '',
        next
          ? make('a', { class: 'button next', href: `#${next.id}` }, `Next: ${next.dataset.name ?? titleOf(next)}`)
          : (step.querySelector('.next') ?? ''),
      ),
    );
  });

  const show = () => {
    const current = steps.find(({ id }) => `#${id}` === location.hash) ?? steps[0];
    steps.forEach((step, index) => {
      step.classList.toggle('current', step === current);
      links[index].setAttribute('aria-current', step === current ? 'step' : 'false');
    });
    return current;
  };

  addEventListener('hashchange', () => {
    show().querySelector('h2').focus({ preventScroll: true });
    nav.scrollIntoView({ block: 'nearest' });
  });
  show();
}

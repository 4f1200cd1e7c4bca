// A test page loads this first. It notes what boards do, and takes away their animation and pauses.
Object.assign(window, { heard: [], workers: [], violations: [], uncaught: [] });

for (const name of ['ready', 'action', 'end', 'error']) {
  addEventListener(`siga-${name}`, ({ target, detail }) => window.heard.push({ name, id: target.id, ...detail }));
}
addEventListener('securitypolicyviolation', ({ effectiveDirective }) => window.violations.push(effectiveDirective));
addEventListener('error', ({ message }) => window.uncaught.push(message));
addEventListener('unhandledrejection', ({ reason }) => window.uncaught.push(String(reason)));

window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    this.url = String(url);
    // Only a worker that answers has started.
    this.addEventListener('message', () => window.workers.push(this), { once: true });
  }

  /** How many tables and queries the service holds: its `ping`, in Comlink's wire format. */
  holdings() {
    const id = `ping-${Math.random()}`;
    this.postMessage({ id, type: 'APPLY', path: ['ping'], argumentList: [] });
    return new Promise((resolve) =>
      this.addEventListener('message', ({ data }) => data.id === id && resolve(data.value)),
    );
  }
};

window.partOf = (part, board = document.querySelector('siga-board')) =>
  board.shadowRoot.querySelector(`[part~="${part}"]`);

window.afterFrames = async (count) => {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
};

document.documentElement.style.setProperty('--siga-duration', '0ms');

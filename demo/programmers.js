const board = document.querySelector('siga-board');
const [statusLine, moveList, notes] = document.querySelectorAll('#status, #moves, #notes');
const buttons = document.querySelectorAll('#buttons [name]');

/** One row for each turn. A variation's rows are indented. */
function drawMoves({ moves, present }) {
  const hadFocus = moveList.contains(document.activeElement);
  moveList.replaceChildren();
  moves.forEach(({ id, ply, turn, depth, action, captured, glyph }, index) => {
    const before = moves[index - 1];
    if (turn !== before?.turn || depth !== before.depth || ply !== before.ply + 1) {
      const row = moveList.appendChild(document.createElement('div'));
      row.style.setProperty('--depth', depth);
      row.append(`${turn}. `);
    }
    const button = moveList.lastChild.appendChild(document.createElement('button'));
    button.textContent = [action, ...captured].join('×') + glyph;
    button.ariaCurrent = id === present;
    button.onclick = () => board.show(id);
  });
  const current = moveList.querySelector('[aria-current=true]');
  if (current) moveList.scrollTop = current.offsetTop - moveList.offsetTop - moveList.clientHeight / 2;
  if (hadFocus) current?.focus();
}

board.addEventListener('siga-view', ({ detail: { view } }) => {
  statusLine.textContent = view.notice || view.status;
  notes.textContent = view.comment || view.lastTurn;
  board.querySelector('progress').value = 1 + (view.prospects ?? 0);
  for (const button of buttons) {
    const command = view.commands.find(({ name }) => name === button.name);
    Object.assign(button, { hidden: !command, disabled: !command?.enabled, textContent: command?.label });
  }
  drawMoves(view);
});
for (const button of buttons) button.onclick = () => board.run(button.name);

// The clock is the page's own. It starts with the first action.
const FIVE_MINUTES = 300_000;
let timeLeft = { black: FIVE_MINUTES, white: FIVE_MINUTES };
let running = null;
let lastTick = Date.now();

function tick() {
  if (running) timeLeft[running] = Math.max(0, timeLeft[running] - (Date.now() - lastTick));
  lastTick = Date.now();
  for (const clock of board.querySelectorAll('.clock')) {
    clock.lastChild.textContent = new Date(timeLeft[clock.slot]).toISOString().slice(15, 19);
    clock.classList.toggle('running', clock.slot === running);
  }
  if (timeLeft[running] !== 0) return;
  board.timeOut(running);
  running = null;
}

// Stepping back through the game stops the clock, until the next action.
board.addEventListener('siga-change', ({ detail: { state, action } }) => {
  tick();
  running = action && !state.outcome ? state.player : null;
});
setInterval(tick, 200);

document.querySelector('#restart').onclick = async () => {
  await board.newGame();
  timeLeft = { black: FIVE_MINUTES, white: FIVE_MINUTES };
};

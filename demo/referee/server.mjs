// A referee for one game, with clocks. It checks every action, and answers whatever it refuses with the record.
// Run `node server.mjs` where `ws` and `siga-board` are installed. It prints a secret link for each side.
// The game lives in memory: to outlast a restart, store `game.toRecord()` and `left` in `tellAll`.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Game } from 'siga-board/engine';
import { WebSocketServer } from 'ws';

const { PORT = 8080, SECONDS = 300 } = process.env;
const seats = new Map([
  [randomUUID(), 'black'],
  [randomUUID(), 'white'],
]);
const game = new Game({ size: 5 });
const left = { black: SECONDS * 1000, white: SECONDS * 1000 };
let running, since, flag, offeredBy;

/** Charges the side whose clock ran, starts the one that is due, and gives both. */
function pressClock() {
  const now = performance.now();
  if (running) left[running] = Math.max(0, left[running] - (now - since));
  const { ply, player, outcome } = game.state;
  running = ply > 0 && !outcome ? player : null;
  since = now;
  clearTimeout(flag);
  if (running) flag = setTimeout(flagFalls, left[running]);
  return { left, running };
}

function flagFalls() {
  game.timeOut(running);
  tellAll('timeOut', [running], game.state.ply);
}

/** Has every board call a method. The sender's board has done it already, and so does nothing. */
function tellAll(method, args, ply) {
  const message = JSON.stringify({ method, args: [...args, { ply }], clock: pressClock() });
  for (const socket of sockets.clients) socket.send(message);
}

/** Does what a side asks for, and returns the arguments for the boards. Throws if it may not. */
function judge(side, { method, action, ply }) {
  const { state } = game;
  if (state.outcome || ply !== state.ply) throw new Error('Out of step');
  const mayAnswer = offeredBy && offeredBy !== side;
  if (method === 'offerDraw') return [(offeredBy = side)];
  if (method === 'play' && side === state.player) game.play(action);
  else if (method === 'resign') game.resign(side);
  else if (method === 'agreeDraw' && mayAnswer) game.agreeDraw();
  else if (method !== 'declineDraw' || !mayAnswer) throw new Error('Not allowed');
  offeredBy = undefined;
  return { play: [action], resign: [side] }[method] ?? [];
}

const page = readFileSync(new URL('page.html', import.meta.url));
const script = readFileSync(new URL(import.meta.resolve('siga-board/dist/siga-board.js')));
const server = createServer(({ url }, response) => {
  const [type, body] = url === '/dist/siga-board.js' ? ['text/javascript', script] : ['text/html', page];
  response.writeHead(200, { 'content-type': type }).end(body);
});
const sideOf = ({ url }) => seats.get(url.slice(1));
const sockets = new WebSocketServer({ server, maxPayload: 1000, verifyClient: ({ req }) => !!sideOf(req) });

sockets.on('connection', (socket, request) => {
  const side = sideOf(request);
  const sendGame = () => socket.send(JSON.stringify({ side, record: game.toRecord(), offeredBy, clock: pressClock() }));
  socket.on('error', () => socket.terminate());
  socket.on('message', (text) => {
    try {
      const asked = JSON.parse(text);
      tellAll(asked.method, judge(side, asked), asked.ply);
    } catch {
      sendGame();
    }
  });
  sendGame();
});

server.listen(PORT, '127.0.0.1', () => {
  for (const [secret, side] of seats) console.log(`${side}: http://127.0.0.1:${server.address().port}/#${secret}`);
});

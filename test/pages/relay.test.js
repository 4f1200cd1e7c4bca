import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { useSite } from './harness.js';
import { seededRandom, seeds } from './seeds.js';
import { SCRIPT, errorsHeard, openBoards, readCase } from './watched.js';

const site = useSite({ reusesTab: true });

/** In the page: two people play one game through demo/relay.js, over a bad channel. Gives both records, and what happened. */
async function playApart(random, { rules, script = [], givesUp }) {
  const pick = (items) => items[random(items.length)];
  const counts = { delayed: 0, repeated: 0, dropped: 0, reloads: 0, looks: 0, offers: 0 };
  const inFlight = [];
  /** What each person did at each ply, by their own board's word. */
  const intended = [];
  const seats = ['black', 'white'].map((side) => ({ side }));
  const send = (from, game) => inFlight.push({ to: seats.find((seat) => seat !== from), text: JSON.stringify(game) });

  /** A reload keeps only what was stored. */
  function sit(seat) {
    seat.board?.remove();
    const board = Object.assign(document.createElement('siga-board'), { player: seat.side, offers: 'shown', rules });
    board.addEventListener(
      'siga-action',
      ({ detail }) => detail.source === 'user' && (intended[detail.ply] = detail.action),
    );
    board.addEventListener('siga-end', () => (seat.hasEnded = true));
    seat.board = document.body.appendChild(board);
    seat.relay = window.relay(board, {
      game: seat.stored && JSON.parse(seat.stored),
      onChange(game) {
        if (seat.board !== board) return;
        seat.stored = JSON.stringify(game);
        send(seat, game);
      },
    });
  }

  const settled = ({ board }) => board.toSvg().then(() => board.updateComplete);
  async function click(seat, selector) {
    await settled(seat);
    const target = seat.board.shadowRoot.querySelector(`${selector}:not([aria-disabled])`);
    target?.click();
    await settled(seat);
    return !!target;
  }

  async function act(seat) {
    await click(seat, '[name=return]');
    const { legal, player, ply } = seat.board.state;
    if (player !== seat.side || !legal.length) return;
    const action = script[ply] ?? pick(legal);
    if (action === 'pass') await click(seat, '[name=end-turn]');
    else for (const square of action.match(/[a-i]\d/g)) await click(seat, `[data-square=${square}]`);
  }

  function deliver() {
    const index = random(inFlight.length);
    const [message] = inFlight.splice(index, 1);
    const fate = random(5);
    if (fate === 0) return counts.dropped++;
    if (fate === 1) counts.repeated += Math.sign(inFlight.push(message));
    if (inFlight.slice(0, index).some(({ to }) => to === message.to)) counts.delayed++;
    message.to.relay.receive(JSON.parse(message.text));
  }

  const hasEnded = (seat) => seat.hasEnded || seat.relay.current().ending;
  seats.forEach(sit);
  await Promise.all(seats.map(settled));
  while (!seats.every(hasEnded)) {
    const seat = pick(seats);
    const { length } = seat.relay.current().actions;
    const dice = random(100);
    if (dice < 45 && inFlight.length) deliver();
    else if (dice < 52) send(seat, seat.relay.current());
    else if (dice < 55) counts.reloads += Number(!sit(seat));
    else if (dice < 59) counts.looks += await seat.board.goTo(random(length + 1)).then(() => 1);
    else if (dice < 62) counts.offers += Number(await click(seat, '[name=offer-draw]'));
    else if (dice < 65) await click(seat, '[name=decline]');
    else if (length > givesUp && dice < 80) {
      await click(seat, '[name=accept]');
      if (await click(seat, '[name=resign]')) await click(seat, '.sheet [name=resign]');
    } else if (!hasEnded(seat)) await act(seat);
    await Promise.all(seats.map(settled));
  }
  for (const [from, to] of [seats, seats.toReversed()]) to.relay.receive(structuredClone(from.relay.current()));
  return { records: await Promise.all(seats.map(({ board }) => board.toRecord())), intended, counts };
}

// Random play takes hundreds of actions to end a game.
const [shortest] = readCase('games.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).actions.split(' '))
  .sort((a, b) => a.length - b.length);

const GAMES = [
  { name: 'to its last capture', rules: 'siga', script: shortest, givesUp: shortest.length },
  { name: 'under seega, until someone gives up', rules: 'seega', givesUp: 45 },
  { name: 'that is given up at once', rules: 'siga', givesUp: 2 },
];

for (const seed of seeds(1)) {
  for (const { name, ...options } of GAMES) {
    test(`two boards end with one record of a game ${name}, over a bad channel (seed ${seed})`, async () => {
      const head = `${SCRIPT}<script src="/demo/relay.js"></script>`;
      // Out of sight, the boards cost no painting.
      const page = await openBoards(site, '<style>siga-board { display: none }</style>', { head });
      const { records, intended, counts } = await page.evaluate(
        `(${playApart})((${seededRandom})(${seed}), ${JSON.stringify(options)})`,
      );
      assert.equal(records[0], records[1]);
      const { actions, state } = Game.fromRecord(records[0]);
      assert.ok(state.outcome, records[0]);
      assert.deepEqual(actions, intended.slice(0, actions.length));
      if (options.givesUp > 2) for (const [kind, count] of Object.entries(counts)) assert.ok(count, `no ${kind}`);
      assert.deepEqual([await errorsHeard(page), await page.evaluate(() => window.uncaught)], [[], []]);
    });
  }
}

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { sealed } from '../../src/match/live/copy.ts';
import { signerOf } from '../../src/match/live/keys.ts';
import { MAX_MESSAGE_BYTES } from '../../src/match/live/live-match.ts';
import { seededRandom, seeds } from '../pages/seeds.js';
import { Network, START, enter, entriesOf } from './network.js';

const FORGED = 'Forged';
const STEPS = 500;
const NEARLY_OVER = { size: 5, rules: 'siga', position: '5/1b1w1/bw1wb/2b2/5 b move' };

/** A message that no honest device may take, made with what `forger` really holds. */
async function forgery(forger, pick) {
  const { pass, seat, scoresheet } = forger.match;
  const { copy, publicKey, privateKey } = pass;
  const sign = await signerOf(privateKey);
  const victim = pick(['black', 'white'].filter((other) => other !== seat));
  const entries = [...copy.entries, `${scoresheet.colourOf(victim)}-resign`];
  const seal = { ...copy.seals[victim], name: FORGED, renamings: 1000 };
  const asOwn = (changed) => sealed(changed, seat ?? victim, { ...seal, key: publicKey, ...copy.seals[seat] }, sign);
  return pick([
    () => ({ ...copy, entries }),
    () => ({ ...copy, seals: { ...copy.seals, [victim]: seal } }),
    () => sealed({ ...copy, entries }, victim, seal, sign),
    () => sealed({ ...copy, entries }, victim, { ...seal, key: publicKey }, sign),
    () => asOwn({ ...copy, entries }),
    () => asOwn({ ...copy, entries: [...copy.entries, 'a1-e5'] }),
    () => asOwn({ ...copy, terms: { ...copy.terms, rules: 'seega capture=compulsory' } }),
    () => pick([null, 7, 'a1', [], {}, { terms: {} }, { ...copy, entries: 'a1' }, { ...copy, seals: null }]),
  ])();
}

/** Two people play a match over a channel that does its worst, and a third watches. */
async function playApart(random, { start, hasSecondTabs }) {
  const pick = (items) => items[random(items.length)];
  const counts = {};
  const count = (kind) => (counts[kind] = (counts[kind] ?? 0) + 1);
  const network = new Network();
  const { ann, join, watch } = await network.invite(start);
  const [bob, watcher] = [await join('Bob'), await watch()];
  const players = [ann, bob];
  if (hasSecondTabs) for (const { stored } of [ann, bob]) players.push(await network.open(JSON.parse(stored)));
  const devices = [...players, watcher];
  /** The entries that each seat has really made. */
  const intended = { black: new Set(), white: new Set() };

  async function act(device, mayGiveUp) {
    const { scoresheet, seat } = device.match;
    const { state } = scoresheet;
    const colour = scoresheet.colourOf(seat);
    const word = pick(['offer', 'offer', 'decline', 'decline', mayGiveUp ? pick(['accept', 'resign']) : 'offer']);
    const mayAct = state.player === colour && random(6);
    const entry = state.outcome ? `${colour}-rematch` : mayAct ? pick(state.legal) : `${colour}-${word}`;
    if (scoresheet.allows(entry)) intended[seat].add(entry);
    await enter(device, entry);
  }

  async function deliver() {
    const index = random(3) ? 0 : random(network.inFlight.length);
    const [message] = network.inFlight.splice(index, 1);
    const fate = random(8);
    if (fate === 0) return count('dropped');
    if (fate === 1) count('repeated', network.inFlight.push(message));
    if (index) count('delayed');
    const before = [...message.to.match.scoresheet.entries];
    await network.deliver(message);
    if (before.some((entry, place) => entry !== message.to.match.scoresheet.entries[place])) count('crossed');
  }

  async function disturb() {
    const { topic, payload } = pick(network.log);
    const junk = [new Uint8Array(), randomBytes(300), payload.slice(0, -1), new Uint8Array(MAX_MESSAGE_BYTES + 1)];
    const kind = pick(['old', 'junk', 'forged', 'forged']);
    count(kind);
    if (kind !== 'forged') return network.publish(topic, kind === 'old' ? payload : pick(junk), true);
    const forger = pick(devices);
    await network.forge(forger, pick(['black', 'white', 'presence']), await forgery(forger, pick));
  }

  /** What a player has, under both seals. With one device each, that is never undone. */
  const agreed = new Map();
  function check(device) {
    const { pass, scoresheet, names } = device.match;
    assert.deepEqual(names, { black: 'Ann', white: 'Bob' });
    assert.deepEqual(pass.copy.entries, scoresheet.entries);
    assert.deepEqual(
      scoresheet.entries.filter((entry, index) => !intended[scoresheet.authors[index]].has(entry)),
      [],
    );
    const before = agreed.get(device) ?? [];
    if (!hasSecondTabs) assert.deepEqual(scoresheet.entries.slice(0, before.length), before);
    const { black, white } = pass.copy.seals;
    agreed.set(device, scoresheet.entries.slice(0, Math.min(black.length, white.length)));
  }

  for (let step = 0; step < STEPS; step++) {
    const dice = random(1000);
    if (dice < 400) await act(pick(players), step % 150 > 90);
    else if (dice < 470) await disturb();
    else if (dice < 520) await pick(devices).match.repeat();
    else if (dice < 540) await pick(devices).match.mend();
    else if (dice < 555) count('reloads', await network.reload(pick(devices)));
    else if (dice < 565) count('outages', network.disconnect(pick(devices)));
    else if (dice < 575) count('crashes', network.crash());
    else if (dice < 750) await network.connect(pick(devices));
    for (let left = random(4) + network.inFlight.length / 8; left >= 1 && network.inFlight.length; left--)
      await deliver();
    devices.forEach(check);
  }

  for (const device of devices) await network.connect(device);
  for (const device of devices) await device.match.repeat();
  await network.settle();
  for (const device of devices) await device.match.mend();
  return { devices: [...devices, await watch()], counts };
}

const MATCHES = [
  { name: 'from an empty board', start: START },
  { name: 'under seega, with two tabs each', start: { ...START, rules: 'seega' }, hasSecondTabs: true },
  { name: 'from an endgame', start: NEARLY_OVER },
];

for (const seed of seeds(1)) {
  for (const { name, ...options } of MATCHES) {
    test(`everyone ends with one true scoresheet of a match ${name}, over a bad channel (seed ${seed})`, async () => {
      const { devices, counts } = await playApart(seededRandom(seed), options);
      for (const device of devices) {
        assert.equal(entriesOf(device), entriesOf(devices[0]));
        assert.equal(device.match.connection, 'together');
      }
      assert.ok(devices[0].match.scoresheet.round > 0, 'no rematch');
      const kinds = 'crashes crossed delayed dropped forged junk old outages reloads repeated';
      assert.equal(Object.keys(counts).sort().join(' '), kinds);
    });
  }
}

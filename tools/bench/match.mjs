// Live matches on Mosquitto over loopback: the time from a tap to the other board's frame, and many matches at once.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import mqtt from 'mqtt';
import { launch } from 'puppeteer-core';
import { BrokerLine } from '../../src/match/live/broker-line.ts';
import { LiveMatch } from '../../src/match/live/live-match.ts';
import { newPass, passFor } from '../../src/match/live/pass.ts';
import { play } from '../../test/demo/demo-helpers.js';
import { startMosquitto } from '../../test/match/brokers.js';
import { matchPage, person, untilAt, untilConnection } from '../../test/match/people.js';
import { serving, stateOf } from '../../test/pages/harness.js';
import { seededRandom } from '../../test/pages/seeds.js';
import { browserLaunchOptions } from '../browsers.mjs';
import { startServer } from '../server.mjs';

const TAPS = 40;
const MATCHES = 200;
const ACTIONS = 30;

const cleanups = [];
const scope = { after: (cleanup) => cleanups.unshift(cleanup) };

function spread(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return `median ${at(0.5)} ms, 95% within ${at(0.95)} ms`;
}

/** In the page: notes when each tap ended, and when the frame that shows each action had been drawn. */
function noteTimes() {
  const times = (window.times = { tap: 0, frames: [] });
  addEventListener('pointerup', ({ timeStamp }) => (times.tap = performance.timeOrigin + timeStamp), true);
  addEventListener('siga-action', ({ detail: { ply } }) =>
    requestAnimationFrame(() => setTimeout(() => (times.frames[ply] = performance.timeOrigin + performance.now()))),
  );
}

async function timeTaps(broker) {
  const site = { browser: await launch(await browserLaunchOptions()), ...serving(await startServer()) };
  scope.after(() => Promise.all([site.server.close(), site.browser.close()]));
  const url = site.serve(matchPage({ broker, board: 'size="7"' }));
  const black = await person(scope, site, url, { prepare: noteTimes });
  const invitation = await black.$eval('siga-match', (match) => match.invite());
  const pages = { black, white: await person(scope, site, invitation, { prepare: noteTimes }) };
  const delays = { own: [], other: [] };
  for (const [side, page] of Object.entries(pages)) {
    await untilConnection(page, 'together');
    await untilAt(page, side, 0);
  }
  for (let ply = 0; ply < TAPS; ply++) {
    const { player, legal } = await stateOf(black);
    await play(pages[player], legal[0]);
    const tap = await pages[player].evaluate(() => window.times.tap);
    for (const [side, page] of Object.entries(pages)) {
      const frame = await page.waitForFunction((index) => window.times.frames[index], { polling: 50 }, ply);
      delays[side === player ? 'own' : 'other'].push((await frame.jsonValue()) - tap);
    }
  }
  console.log(`From a tap to the same board's frame:  ${spread(delays.own)}`);
  console.log(`From a tap to the other board's frame: ${spread(delays.other)}`);
}

/** The element's own protocol and connection, with no board. */
async function connect(address, pass) {
  const changes = new EventEmitter();
  const match = await LiveMatch.open(pass, '', () => changes.emit('change'));
  const line = new BrokerLine(match, { address, loadMqtt: async () => mqtt });
  scope.after(() => line.close());
  async function until(isSo) {
    while (!isSo(match)) await once(changes, 'change', { signal: AbortSignal.timeout(60_000) });
  }
  return { match, line, until };
}

async function seatPair(address) {
  const pass = await newPass({ size: 7, rules: 'siga', position: '' }, 'black', '');
  const { id, invitation } = pass;
  const pair = {
    black: await connect(address, pass),
    white: await connect(address, await passFor({ id, invitation })),
  };
  for (const { until } of Object.values(pair)) await until(({ connection }) => connection === 'together');
  return pair;
}

async function playMatch(pair, random) {
  const played = [];
  for (let ply = 0; ply < ACTIONS; ply++) {
    const { player, legal } = pair.black.match.scoresheet.state;
    played.push(legal[random(legal.length)]);
    await pair[player].match.enter(played[ply], { round: 0, ply });
    for (const { until } of Object.values(pair)) await until(({ scoresheet }) => scoresheet.state.ply > ply);
  }
  return played;
}

async function playMany(address) {
  const pairs = await Promise.all(Array.from({ length: MATCHES }, () => seatPair(address)));
  const began = performance.now();
  const games = await Promise.all(pairs.map((pair, index) => playMatch(pair, seededRandom(index + 1))));
  const seconds = (performance.now() - began) / 1000;
  for (const [index, { black, white }] of pairs.entries()) {
    for (const { match, line } of [black, white]) {
      assert.deepEqual(match.scoresheet.entries, games[index]);
      line.close();
    }
    // With both players gone, a watcher has only what the broker retained.
    const { id, watchKey } = black.match.pass;
    const watcher = await connect(address, await passFor({ id, watchKey }));
    await watcher.until(({ scoresheet }) => scoresheet?.entries.length === ACTIONS);
    assert.deepEqual(watcher.match.scoresheet.entries, games[index]);
    watcher.line.close();
  }
  console.log(
    `${MATCHES} matches at once: ${MATCHES * ACTIONS} actions in ${seconds.toFixed(1)} s, and none was lost.`,
  );
}

try {
  const { address } = await startMosquitto(scope);
  await timeTaps(address);
  await playMany(address);
} finally {
  for (const cleanup of cleanups) await cleanup();
}

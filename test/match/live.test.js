import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import mqtt from 'mqtt';
import { axeViolations, play } from '../demo/demo-helpers.js';
import { stateOf, useSite } from '../pages/harness.js';
import { startAedes, startMosquitto } from './brokers.js';
import { click, enterName, find, linkOf, linkUnder, listOf, matchPage, person, recordOf, takeTurn } from './people.js';
import {
  clickOnBoard,
  resign,
  until,
  untilAt,
  untilConnection,
  untilNotice,
  untilOutcome,
  untilStatus,
} from './people.js';

const site = useSite();
const ENDGAME = 'position="5/5/bw1wb/5/b1b2 b move"';

const inviteOn = (page, options) => page.$eval('siga-match', (match, given) => match.invite(given), options);

/** Notes all that anyone sends through a broker. */
async function eavesdrop(t, address, heard) {
  const client = await mqtt.connectAsync(address, { reconnectPeriod: 0 });
  t.after(() => client.end(true));
  client.on('message', (topic, payload) => heard.push({ topic, payload }));
  await client.subscribeAsync('#');
  return client;
}

describe('a live match', () => {
  it('lasts a game and a rematch on Mosquitto, through reloads, an outage and the loss of its data', async (t) => {
    const broker = await startMosquitto(t);
    const heard = [];
    await eavesdrop(t, broker.address, heard);
    const ann = await person(t, site, site.serve(matchPage({ broker: broker.address, board: ENDGAME })));
    await enterName(ann, 'Annabel');
    await click(ann, 'invite');
    await untilStatus(ann, 'Send the link');
    await find(ann, 'svg.code');
    assert.deepEqual(await axeViolations(ann), []);
    const invitation = await (await find(ann, '[name=link]')).evaluate(({ value }) => value);
    assert.equal(invitation, await linkOf(ann));

    const bob = await person(t, site, `${invitation}.`);
    await untilConnection(bob, 'together');
    await enterName(bob, '<i>Robert</i>');
    await untilStatus(ann, '<i>Robert</i>');
    const watcher = await person(t, site, await linkUnder(ann, 'watch-link'));
    const everyone = [ann, bob, watcher];
    const untilAll = (wait, ...wanted) => Promise.all(everyone.map((page) => wait(page, ...wanted)));
    await untilAll(untilConnection, 'together');
    await untilAt(watcher, 'none', 0);
    await play(watcher, 'a1-b1');

    await takeTurn(ann, 'black', 0, 'c1-c2');
    await untilAt(watcher, 'none', 1);
    for (const page of everyone) await page.reload();
    await untilAll(untilConnection, 'together');

    await bob.setOfflineMode(true);
    await untilConnection(bob, 'lost');
    await takeTurn(bob, 'white', 1, 'b3-b4');
    assert.equal((await stateOf(ann)).ply, 1);
    await bob.setOfflineMode(false);
    await untilAt(ann, 'black', 2);

    await bob.goto('about:blank');
    await untilStatus(ann, 'is away');
    await broker.stop();
    await untilConnection(ann, 'lost');
    await takeTurn(ann, 'black', 2, 'c2-c3');
    await broker.start();
    const vandal = await eavesdrop(t, broker.address, heard);
    await untilAt(watcher, 'none', 3);
    for (const topic of new Set(heard.map(({ topic }) => topic)))
      await vandal.publishAsync(topic, 'junk', { retain: true });
    await bob.goBack();
    await takeTurn(bob, 'white', 3, 'b4-b3');
    await takeTurn(ann, 'black', 4, 'c3-c2');
    await takeTurn(bob, 'white', 5, 'b3-b2');
    await takeTurn(ann, 'black', 6, 'a1-a2');
    await untilAll(untilOutcome, { winner: 'black', reason: 'captured-all' });
    const record = await recordOf(ann);
    assert.deepEqual([await recordOf(bob), await recordOf(watcher)], [record, record]);

    await click(bob, 'rematch');
    await untilStatus(ann, 'asks for a rematch');
    await click(ann, 'rematch');
    await takeTurn(bob, 'black', 0, 'c1-c2');
    await untilAll(until, (board) => [board.blackName, board.whiteName, board.state.ply], [
      '<i>Robert</i>',
      'Annabel',
      1,
    ]);
    await clickOnBoard(bob, 'draw');
    await clickOnBoard(ann, 'decline');
    await clickOnBoard(ann, 'draw');
    await bob.reload();
    await clickOnBoard(bob, 'accept');
    await untilAll(untilOutcome, { winner: null, reason: 'agreement' });

    const stored = await ann.evaluate(() => JSON.stringify(localStorage));
    const secrets = [...stored.match(/[\da-f]{32,}/g), 'Annabel', 'Robert', 'c1-c2', 'b3-b4', 'offer', 'entries'];
    const traffic = Buffer.concat(heard.flatMap(({ topic, payload }) => [Buffer.from(topic), payload]));
    assert.ok(heard.length > 30 && secrets.includes(/join=(\w+)/.exec(invitation)[1]));
    assert.deepEqual(
      secrets.filter((secret) => traffic.includes(secret) || traffic.toString('hex').includes(secret)),
      [],
    );
  });

  it('seats the inviter in any tab, a latecomer as a watcher, and a player on a second device', async (t) => {
    const scripts =
      '<script src="/dist/siga-match.js"></script><script type="module" src="/dist/split/siga-board.js"></script>';
    const url = site.serve(matchPage({ broker: await startAedes(t), board: 'size="7" rules="seega"', scripts }));
    const prepare = `window.told = [];
      addEventListener('siga-connection', ({ detail }) => told.push(detail.connection))`;
    const asked = site.requests.length;
    const ann = await person(t, site, url, { prepare });
    await find(ann, '[name=invite]');
    assert.ok(!site.requests.slice(asked).includes('/dist/siga-match-mqtt.js'));
    const invitation = await inviteOn(ann, { side: 'white' });
    await untilConnection(ann, 'waiting');
    const secondTab = await person(t, site, invitation, { beside: ann });
    await untilAt(secondTab, 'white', 0);

    const bob = await person(t, site, invitation);
    await enterName(bob, 'Bob');
    await takeTurn(bob, 'black', 0, 'g7 a1');
    await takeTurn(secondTab, 'white', 2, 'b1 b2');
    await secondTab.close();
    await untilAt(ann, 'white', 4);
    assert.deepEqual(await ann.evaluate('told'), ['connecting', 'waiting', 'together']);
    assert.equal((await stateOf(bob)).rules, 'seega');

    const late = await person(t, site, invitation);
    await untilNotice(late, 'already been used');
    await untilAt(late, 'none', 4);
    const ownLink = await linkUnder(bob, 'own-link');
    await late.goto(ownLink);
    await untilAt(late, 'black', 4);
    assert.equal(late.url(), invitation);

    // The list follows the friend's turn, and the friend is not told that anyone is there.
    await click(ann, 'leave');
    await untilAt(ann, 'both', 0);
    await untilStatus(bob, 'is away');
    await takeTurn(late, 'black', 4, 'c1 c2');
    await find(ann, '.due');
    await untilConnection(bob, 'waiting');
    const [[name, standing, date]] = await listOf(ann);
    assert.deepEqual([name, standing, await linkOf(ann)], ['Bob', 'Your turn', '']);
    assert.match(date, /\d{4}/);
    await click(ann, 'open');
    await untilAt(ann, 'white', 6);
    await resign(ann);
    await untilOutcome(bob, { winner: 'black', reason: 'resignation' });
  });

  it('says why it cannot be, and goes by link instead', async (t) => {
    const broker = await startAedes(t);
    const prepare = `delete Crypto.prototype.subtle;
      addEventListener('siga-error', ({ detail }) => (window.told = detail.code))`;
    const secure = await person(t, site, site.serve(matchPage({ broker })));
    const { hash } = new URL(await inviteOn(secure));
    const page = await person(t, site, await linkOf(secure), { prepare });
    await untilNotice(page, 'Web Crypto');
    await click(page, 'invite');
    await untilStatus(page, 'Take your turn');

    await page.goto(site.serve(matchPage()) + hash);
    await untilNotice(page, 'not set up for live play');
    await page.goto(site.serve(matchPage({ broker: 'mqtt://127.0.0.1' })));
    await until(page, () => window.told, 'bad-attribute');
    await assert.rejects(inviteOn(page), /broker must be a wss: address/);
    await assert.rejects(inviteOn(secure, { side: 'red' }), /"black" or "white"/);
  });

  it('keeps its seat over a reload where storage is forbidden, and says that it cannot be kept', async (t) => {
    const prepare = `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Forbidden'); } })`;
    const page = await person(t, site, site.serve(matchPage({ broker: await startAedes(t) })), { prepare });
    const bob = await person(t, site, await inviteOn(page));
    await takeTurn(page, 'black', 0, 'a1 b1');
    await untilNotice(page, 'cannot keep the match');
    await untilAt(bob, 'white', 2);
    await page.reload();
    await untilAt(page, 'black', 2);
  });

  it('is what the demo plays under npm start', async (t) => {
    const env = { ...process.env, PORT: '0' };
    const server = spawn(process.execPath, ['tools/serve.mjs'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    t.after(() => server.kill());
    const [url] = /http\S+/.exec((await once(server.stdout, 'data'))[0]);
    const ann = await person(t, site, url);
    await click(ann, 'invite');
    await untilConnection(ann, 'waiting');
    await untilConnection(await person(t, site, await linkOf(ann)), 'together');
  });
});

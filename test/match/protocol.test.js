import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { sealed, ticketFor } from '../../src/match/live/copy.ts';
import { cipherOf, newKeyPair, signerOf } from '../../src/match/live/keys.ts';
import { passFor } from '../../src/match/live/pass.ts';
import { Network, enter, entriesOf } from './network.js';

/** Ann and Bob have played `turns`, in turn, before a watcher. */
async function begun(...turns) {
  const network = new Network();
  const { ann, join, watch } = await network.invite();
  const [bob, watcher] = [await join('Bob'), await watch()];
  for (const [index, turn] of turns.entries()) {
    await enter(index % 2 ? bob : ann, turn);
    await network.settle();
  }
  const assertAllHave = (entries) => assert.deepEqual([ann, bob, watcher].map(entriesOf), Array(3).fill(entries));
  return { network, ann, bob, watcher, join, watch, assertAllHave };
}

/** A copy with other entries, which `device` has truly signed. */
async function resealed({ match }, copy, entries, details = {}) {
  const seal = { ...copy.seals[match.seat], ...details };
  return sealed({ ...copy, entries: entries.split(' ') }, match.seat, seal, await signerOf(match.pass.privateKey));
}

describe('the friend’s seat', () => {
  it('goes to the first who opens the invitation, who can play while the inviter is away', async () => {
    const network = new Network();
    const { ann, join } = await network.invite();
    await enter(ann, 'a1 b1');
    network.disconnect(ann);
    const bob = await join('Bob');
    await enter(bob, 'e5 d5');
    network.disconnect(bob);
    const late = await join('Late');
    await network.connect(ann);
    await network.settle();
    assert.deepEqual([bob.match.seat, late.match.seat, ann.match.names.white], ['white', undefined, 'Bob']);
    assert.deepEqual([ann, late].map(entriesOf), Array(2).fill('a1 b1 e5 d5'));
  });

  it('goes to one of two who open it at once, and the other watches', async () => {
    const network = new Network();
    const { ann } = await network.invite();
    const { id, invitation } = ann.match.pass;
    network.disconnect(ann);
    const rivals = [];
    for (const name of ['Bob', 'Cy']) rivals.push(await network.open(await passFor({ id, invitation }), name));
    await network.settle();
    assert.deepEqual([rivals[0].match.seat, rivals[1].match.seat], ['white', 'white']);
    await network.connect(ann);
    await network.settle();
    assert.deepEqual(
      rivals.filter(({ match }) => match.seat).map(({ name }) => name),
      [ann.match.names.white],
    );
  });

  it('is not taken by a watcher, nor by the inviter who opens her own link', async () => {
    const network = new Network();
    const { ann, watch } = await network.invite();
    const { id, invitation, watchKey } = ann.match.pass;
    const watcher = await watch();
    const { copy, publicKey: key, privateKey } = watcher.match.pass;
    const seal = { key, name: 'Eve', renamings: 0, ticket: await ticketFor(watchKey, key) };
    await network.forge(watcher, 'white', await sealed(copy, 'white', seal, await signerOf(privateKey)));
    const again = await network.open(await passFor({ id, invitation }, ann.match.pass));
    await network.settle();
    assert.deepEqual([watcher.match.seat, again.match.seat, ann.match.hasFriend], [undefined, 'black', false]);
  });

  it('cannot be given to a puppet by the inviter, once she has answered', async () => {
    const { network, ann, bob, assertAllHave } = await begun('a1 b1', 'e5 d5');
    const puppet = await newKeyPair();
    const seal = { ...ann.match.pass.copy.seals.white, key: puppet.publicKey };
    const copy = await resealed(ann, ann.match.pass.copy, 'a1 b1 e5 d5 white-resign', { ticket: puppet.publicKey });
    await network.forge(ann, 'black', await sealed(copy, 'white', seal, await signerOf(puppet.privateKey)));
    await network.settle();
    assertAllHave('a1 b1 e5 d5');
    assert.equal(bob.match.seat, 'white');
  });

  it('is played from another device with its owner’s link, and a wrong link takes nothing from a pass', async () => {
    const { network, bob, join, assertAllHave } = await begun('a1 b1');
    const { id, invitation, privateKey } = bob.match.pass;
    await enter(await join('', { id, invitation, privateKey }), 'e5 d5');
    await network.settle();
    assertAllHave('a1 b1 e5 d5');
    const { pass } = bob.match;
    assert.deepEqual(await passFor({ id, invitation: '0'.repeat(32) }, pass), pass);
    assert.deepEqual(await passFor({ id, invitation, ...(await newKeyPair()) }, pass), pass);
  });
});

describe('a player', () => {
  it('cannot act for the other, break the rules, or change what the other has seen', async () => {
    const { network, ann, assertAllHave } = await begun('a1 b1');
    const { copy } = ann.match.pass;
    const early = { ...copy, seals: { ...copy.seals, white: await firstSealOfBob(network, ann) } };
    for (const [from, entries] of [
      [copy, 'a1 b1 e5'],
      [copy, 'a1 b1 white-resign'],
      [copy, 'a1 b1 black-offer white-accept'],
      [copy, 'a1 b1 black-accept'],
      [copy, 'a1 b1 black-rematch'],
      [early, 'a1 e1'],
      [early, 'a1'],
      [early, 'black-resign'],
    ]) {
      await network.forge(ann, 'black', await resealed(ann, from, entries));
      await network.settle();
      assertAllHave('a1 b1');
    }
    // The same forging does work for what is hers to do.
    await network.forge(ann, 'black', await resealed(ann, copy, 'a1 b1 black-resign'));
    await network.settle();
    assertAllHave('a1 b1 black-resign');
  });

  it('cannot go back to an offer that her own action crossed', async () => {
    const { network, ann, bob, assertAllHave } = await begun('a1');
    await enter(bob, 'white-offer');
    const offered = bob.match.pass.copy;
    await enter(ann, 'b1');
    await network.settle();
    await network.forge(ann, 'black', await resealed(ann, offered, 'a1 white-offer black-accept'));
    await network.settle();
    assertAllHave('a1 b1');
  });

  it('has a name of one short line', async () => {
    const { network, ann, bob } = await begun('a1');
    for (const name of ['x'.repeat(41), 'A\nnn', '\u202eAnn', { length: 1 }])
      await network.forge(ann, 'black', await resealed(ann, ann.match.pass.copy, 'a1', { name, renamings: 9 }));
    await network.settle();
    assert.equal(bob.match.names.black, 'Ann');
    await ann.match.rename('<b>Anna</b>');
    await network.settle();
    assert.equal(bob.match.names.black, '<b>Anna</b>');
  });
});

/** Bob's seal from before the first action, as anyone who kept the messages has it. */
async function firstSealOfBob(network, device) {
  const cipher = await cipherOf(device.match.pass.watchKey);
  return (await cipher.decrypt(network.log.find(({ topic }) => topic.endsWith('white')).payload)).seals.white;
}

describe('crossing messages', () => {
  for (const [before, anns, bobs, settled] of [
    ['a1', 'b1', 'white-resign', 'a1 white-resign'],
    ['a1', 'b1', 'white-offer', 'a1 b1'],
    ['a1 black-offer', 'b1', 'white-accept', 'a1 black-offer white-accept'],
    ['a1', 'black-resign', 'white-resign', 'a1 white-resign'],
    ['a1', 'black-offer', 'white-offer', 'a1 white-offer'],
    ['black-resign', 'black-rematch', 'white-rematch', 'black-resign white-rematch black-rematch'],
  ]) {
    it(`settle alike for ${anns} and ${bobs}`, async () => {
      const { network, ann, bob, assertAllHave } = await begun(before);
      await enter(ann, anns);
      await enter(bob, bobs);
      await network.settle();
      assertAllHave(settled);
    });
  }
});

describe('the broker', () => {
  it('is filled again by either player, after losing its data or being overwritten', async () => {
    const { network, ann, bob, watch } = await begun('a1 b1', 'e5 d5');
    network.crash();
    await network.connect(bob);
    await network.settle();
    for (const topic of network.retained.keys()) network.publish(topic, Uint8Array.of(1), true);
    await network.settle();
    const sent = network.log.length;
    await bob.match.mend();
    await bob.match.mend();
    assert.equal(network.log.length, sent + 1);
    network.disconnect(bob);
    assert.equal(entriesOf(await watch()), entriesOf(ann));
  });

  it('may lose the will of a connection that was replaced, and the next one says goodbye for both', async () => {
    const { network, ann, bob } = await begun('a1');
    network.disconnect(bob);
    network.inFlight = [];
    await network.connect(bob);
    await network.settle();
    network.disconnect(bob);
    await network.settle();
    assert.equal(ann.match.connection, 'waiting');
  });

  it('cannot make someone seem to be there, or gone, with old messages', async () => {
    const { network, ann, bob } = await begun('a1');
    const replayAll = async (isOld = () => true) => {
      for (const { topic, payload } of network.log.filter(isOld)) network.publish(topic, payload);
      await network.settle();
    };
    network.disconnect(bob);
    const { will } = bob.visit;
    await network.settle();
    await replayAll();
    assert.equal(ann.match.connection, 'waiting');
    await network.reload(ann);
    await replayAll(({ payload }) => payload !== will.payload);
    assert.equal(ann.match.connection, 'waiting');
    await network.connect(bob);
    await network.settle();
    network.publish(will.topic, will.payload);
    await network.settle();
    assert.equal(ann.match.connection, 'together');
  });
});

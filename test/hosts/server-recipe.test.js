import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, it } from 'node:test';
import { WebSocket } from 'ws';
import { Game } from '../../src/engine.ts';
import { hurry, play, pressNamed, untilPly, untilText } from '../demo/demo-helpers.js';
import { stateOf, useSite } from '../pages/harness.js';

const site = useSite();

/** Runs the demo's referee for as long as the test `t`, and gives each side's link. */
async function startRecipe(t, seconds) {
  const cwd = new URL('../../demo/referee', import.meta.url);
  const env = { ...process.env, PORT: '0', SECONDS: `${seconds}` };
  const server = spawn(process.execPath, ['server.mjs'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => server.kill());
  const links = {};
  for await (const line of createInterface(server.stdout)) {
    const [side, link] = line.split(': ');
    links[side] = link;
    if (links.black && links.white) return links;
  }
  assert.fail('The server ended before it printed its links');
}

const socketUrl = (link) => link.replace('http', 'ws').replace('#', '');

/** A player with no board. */
async function connect(t, link) {
  const socket = new WebSocket(socketUrl(link));
  t.after(() => socket.terminate());
  const messages = on(socket, 'message');
  const next = async () => JSON.parse((await messages.next()).value[0]);
  return { next, send: (message) => socket.send(JSON.stringify(message)), welcome: await next() };
}

async function untilSeated(page) {
  await page.bringToFront();
  await page.waitForFunction(() => document.querySelector('siga-board').player !== 'none');
  await hurry(page);
  return page;
}

async function untilEnd(page) {
  await page.bringToFront();
  await page.waitForFunction(() => document.querySelector('siga-board').state.outcome);
  return (await stateOf(page)).outcome;
}

describe('the demo’s refereed server', () => {
  it('carries actions and offers between two boards, through a dropped connection and a reload', async (t) => {
    const links = await startRecipe(t, 3600);
    const white = await untilSeated(await site.open(links.white));
    const black = await untilSeated(await site.open(links.black));
    const at = async (page, ply) => untilPly(await untilSeated(page), ply);
    await play(black, 'a1');
    await white.evaluate('socket.close()');
    await play(black, 'b1');
    await at(white, 2);
    await play(white, 'e5 d5');
    await black.reload();
    await at(black, 4);
    await untilText(black, '[slot=black]', '59:');

    await pressNamed(black, 'draw');
    await pressNamed(await untilSeated(white), 'decline');
    await pressNamed(white, 'draw');
    await black.reload();
    await pressNamed(await untilSeated(black), 'accept');
    for (const page of [black, white]) {
      assert.deepEqual(await untilEnd(page), { winner: null, reason: 'agreement' });
      assert.equal((await stateOf(page)).position, '3ww/5/5/5/bb3 b place');
      assert.deepEqual(page.errors, []);
    }
  });

  it('ends the game when a clock runs out', async (t) => {
    const page = await untilSeated(await site.open((await startRecipe(t, 0.01)).black));
    await play(page, 'a1');
    assert.deepEqual(await untilEnd(page), { winner: 'white', reason: 'timeout' });
    await untilText(page, '[slot=black]', '0:00');
  });

  it('takes a whole game, and answers all that it must refuse with the record', async (t) => {
    const links = await startRecipe(t, 3600);
    const [refusal] = await once(new WebSocket(`${socketUrl(links.black)}x`), 'error');
    assert.match(refusal.message, /401/);
    const players = { black: await connect(t, links.black), white: await connect(t, links.white) };
    const game = new Game();
    while (!game.state.outcome) {
      const { player, ply, legal } = game.state;
      const [mover, waiter] = [players[player], players[player === 'black' ? 'white' : 'black']];
      const action = legal[(ply * 7) % legal.length];
      for (const [sender, message] of [
        [waiter, { method: 'play', action, ply }],
        [mover, { method: 'play', action, ply: ply - 1 }],
        [mover, { method: 'play', action: 'a1-e5', ply }],
        [mover, { method: 'agreeDraw', ply }],
        [waiter, { method: 'timeOut', ply }],
        [mover, null],
      ]) {
        sender.send(message);
        assert.equal((await sender.next()).record, game.toRecord());
      }
      mover.send({ method: 'play', action, ply });
      game.play(action);
      for (const { next } of [mover, waiter]) {
        const { args, clock } = await next();
        assert.deepEqual([args, clock.running], [[action, { ply }], game.state.outcome ? null : game.state.player]);
      }
    }
    assert.equal((await connect(t, links.white)).welcome.record, game.toRecord());
  });
});

// Brokers on loopback, which last as long as the test `t`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { attachBroker } from '../../tools/broker.mjs';
import { findOnPath } from '../../tools/browsers.mjs';

async function listening() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

async function freePort() {
  const server = await listening();
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startAedes(t) {
  const server = await listening();
  const { address, close } = await attachBroker(server);
  t.after(() => {
    close();
    server.close();
  });
  return address;
}

/** Mosquitto keeps nothing on disk unless it is told to, so it starts again empty. `settings` follow its listener. */
export async function startMosquitto(t, settings = 'allow_anonymous true') {
  const program = findOnPath('mosquitto') ?? ['/usr/sbin/mosquitto'].find(existsSync);
  assert.ok(program, 'Mosquitto is not installed. On Debian: apt-get install mosquitto');
  const folder = mkdtempSync(join(tmpdir(), 'siga-mosquitto-'));
  const [file, port] = [join(folder, 'mosquitto.conf'), await freePort()];
  const listener = `listener ${port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4`;
  // Version 2.0.11 does not start with a WebSocket listener alone.
  writeFileSync(file, `listener ${await freePort()} 127.0.0.1\n${listener}\n${settings}\n`);
  let broker;
  async function start() {
    broker = spawn(program, ['-c', file], { stdio: ['ignore', 'ignore', 'pipe'] });
    const said = [];
    for await (const line of createInterface(broker.stderr)) {
      if (line.endsWith('running')) return broker.stderr.resume();
      said.push(line);
    }
    assert.fail(`Mosquitto did not start:\n${said.join('\n')}`);
  }
  const stop = async () => broker.kill('SIGKILL') && once(broker, 'exit');
  t.after(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });
  await start();
  return { address: `ws://127.0.0.1:${port}/`, start, stop };
}

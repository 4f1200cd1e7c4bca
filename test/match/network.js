// A broker in memory, whose messages move only when a test moves them.
import { LiveMatch } from '../../src/match/live/live-match.ts';
import { cipherOf, derive } from '../../src/match/live/keys.ts';
import { newPass, passFor } from '../../src/match/live/pass.ts';

export const START = { size: 5, rules: 'siga', position: '' };

export class Network {
  /** Each is `{ to, topic, payload }`. */
  inFlight = [];
  retained = new Map();
  /** Everything that was ever published. */
  log = [];
  #online = new Set();

  /** A browser with a pass. `stored` is all that outlasts its reload. */
  async open(pass, name = '') {
    const device = { name, stored: JSON.stringify(pass) };
    await this.reload(device);
    return device;
  }

  async reload(device) {
    this.disconnect(device);
    device.match = await LiveMatch.open(JSON.parse(device.stored), device.name, () => {
      device.stored = JSON.stringify(device.match.pass);
    });
    await this.connect(device);
  }

  async connect(device) {
    if (this.#online.has(device)) return;
    device.visit = await device.match.visit();
    this.#online.add(device);
    for (const [topic, payload] of this.retained) this.inFlight.push({ to: device, topic, payload });
    await device.visit.begin((...message) => this.publish(...message));
  }

  disconnect(device) {
    if (!this.#online.delete(device)) return;
    this.inFlight = this.inFlight.filter(({ to }) => to !== device);
    device.visit.end();
    this.publish(device.visit.will.topic, device.visit.will.payload);
  }

  /** Drops every connection, and forgets everything. */
  crash() {
    for (const device of this.#online) device.visit.end();
    this.#online.clear();
    this.retained.clear();
    this.inFlight = [];
  }

  publish(topic, payload, isRetained) {
    this.log.push({ topic, payload });
    if (isRetained) this.retained.set(topic, payload);
    for (const to of this.#online) this.inFlight.push({ to, topic, payload });
  }

  deliver({ to, topic, payload }) {
    return to.visit.hear(topic, payload);
  }

  /** Delivers everything in order, and whatever that causes. */
  async settle() {
    while (this.inFlight.length) await this.deliver(this.inFlight.shift());
  }

  /** Ann has invited, as Black. `join` opens her invitation or her link for watchers in a new browser. */
  async invite(start = START) {
    const pass = await newPass(start, 'black', 'Ann');
    const { id, invitation, watchKey } = pass;
    const ann = await this.open(pass);
    await this.settle();
    const join = async (name, secrets = { id, invitation }) => {
      const device = await this.open(await passFor(secrets), name);
      await this.settle();
      return device;
    };
    return { ann, join, watch: () => join('', { id, watchKey }) };
  }

  /** Publishes any value, encrypted as the holder of `device`'s link could. */
  async forge(device, topic, value, isRetained = true) {
    const { watchKey } = device.match.pass;
    const payload = await (await cipherOf(watchKey)).encrypt(value);
    this.publish(`siga/${await derive(watchKey, 'topic')}/${topic}`, payload, isRetained);
  }
}

/** Makes entries where the device's match stands. */
export async function enter({ match }, entries) {
  for (const entry of entries.split(' ')) {
    const { round, state } = match.scoresheet;
    await match.enter(entry, { round, ply: state.ply });
  }
}

export const entriesOf = ({ match }) => match.scoresheet?.entries.join(' ');

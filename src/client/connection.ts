import { importEngine } from 'siga:worker-source';
import { Lazy } from '../worker/lazy.js';
import { Link } from './link.js';
import { workerWays } from './workers.js';

/** Workers that keep dying are given up for the page. */
const MOST_WORKERS = 6;
/** A worker that is still being fetched is not dead. One that cannot be fetched says so itself. */
const DOWNLOAD_MS = 60_000;

const engine = new Lazy(importEngine);
let shared: Promise<Link> | undefined;
let workersStarted = 0;

/** The link that all boards share. It starts on first use, and again after a loss or a failed download. */
export async function connect(): Promise<Link> {
  const starting = (shared ??= start());
  let link: Link | undefined;
  try {
    link = await starting;
  } finally {
    if (link?.isLost !== false && shared === starting) shared = undefined;
  }
  return link.isLost ? connect() : link;
}

async function start(): Promise<Link> {
  for (const startWorker of workersStarted < MOST_WORKERS ? await workerWays.load() : []) {
    try {
      const link = new Link(startWorker());
      // A refused worker often fails only later, so it must answer before it counts.
      await link.call((service) => service.ping(), DOWNLOAD_MS);
      workersStarted++;
      return link;
    } catch {
      // The page forbids this way: try the next.
    }
  }
  const { port1, port2 } = new MessageChannel();
  (await engine.load()).serve(port2);
  port1.start();
  return new Link(port1);
}

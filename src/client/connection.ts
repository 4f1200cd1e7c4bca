import { scriptUrl, workerSource } from 'siga:worker-source';
import { serve } from '../worker/service.js';
import { Link } from './link.js';

interface ScriptUrlPolicy {
  createScriptURL(url: string): string;
}

interface TrustedTypesHost {
  trustedTypes?: { createPolicy(name: string, rules: ScriptUrlPolicy): ScriptUrlPolicy };
}

/** Workers that keep dying are given up for the page. */
const MOST_WORKERS = 6;
/** A worker that is still being fetched is not dead. One that cannot be fetched says so itself. */
const DOWNLOAD_MS = 60_000;

let shared: Promise<Link> | undefined;
let workerUrls: (string | undefined)[] | undefined;
let blobUrl: string | undefined;
let policy: ScriptUrlPolicy | undefined;
let workersStarted = 0;

/** The link that all boards share. It starts on first use, and again after a loss. Only the first `workerSrc` counts. */
export async function connect(workerSrc?: string): Promise<Link> {
  blobUrl ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  workerUrls ??= [workerSrc, blobUrl, scriptUrl];
  const starting = (shared ??= start(workerUrls));
  const link = await starting;
  if (!link.isLost) return link;
  if (shared === starting) shared = undefined;
  return connect();
}

async function start(urls: (string | undefined)[]): Promise<Link> {
  for (const url of ++workersStarted > MOST_WORKERS ? [] : urls) {
    if (!url) continue;
    try {
      const link = new Link(new Worker(trusted(url)));
      // A refused worker often fails only later, so it must answer before it counts.
      await link.call((service) => service.ping(), url === blobUrl ? 0 : DOWNLOAD_MS);
      return link;
    } catch {
      // The page forbids this way: try the next.
    }
  }
  const { port1, port2 } = new MessageChannel();
  serve(port2);
  port1.start();
  return new Link(port1);
}

function trusted(url: string): string {
  try {
    policy ??= (window as TrustedTypesHost).trustedTypes?.createPolicy('siga-board', { createScriptURL: ownUrl });
  } catch {
    // A page may forbid the policy and still take a plain URL.
  }
  return policy?.createScriptURL(url) ?? url;
}

/** `worker-src` is markup, so the policy vouches only for the script's own text and for the page's origin. */
function ownUrl(url: string): string {
  const { origin, protocol } = new URL(url, document.baseURI);
  if (url === blobUrl || (origin === location.origin && /^https?:/.test(protocol))) return url;
  throw new TypeError(`${url} is not of this origin`);
}

import { workerAddresses } from 'siga:worker-source';
import { Lazy } from '../worker/lazy.js';

export interface ScriptUrlPolicy {
  createScriptURL(url: string): string;
}

interface TrustedTypesHost {
  trustedTypes?: { createPolicy(name: string, rules: ScriptUrlPolicy): ScriptUrlPolicy };
}

/** One way to start a worker. It throws if the page forbids it, or its worker has already failed. */
type Way = () => Worker;

let blobUrl: string | undefined;
let policy: ScriptUrlPolicy | undefined;
let pageWorkerSrc: string | undefined;

/** The ways to start a worker, the best first. Loading them starts that one, for its first call to hand over. */
export const workerWays = new Lazy(async (): Promise<Way[]> => {
  const own = await workerAddresses(
    (source) => (blobUrl = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))),
  );
  const [best, ...others] = [[pageWorkerSrc] as const, ...own].flatMap(([url, options]): Way | [] =>
    url ? () => new Worker(trusted(url), options) : [],
  );
  return [startedAtOnce(best), ...others];
});

/** Starts the worker while the rest of the script is on its way. Only the first `workerSrc` counts. */
export function startWorker(workerSrc: string): Promise<unknown> {
  pageWorkerSrc ??= workerSrc;
  return workerWays.load();
}

function startedAtOnce(way: Way): Way {
  let next = way;
  try {
    const worker = way();
    next = () => worker;
    worker.onerror = (event) => {
      event.preventDefault();
      next = () => {
        throw new Error('The worker was refused');
      };
    };
  } catch {
    // It will be refused again when its turn comes.
  }
  return () => {
    const first = next;
    next = way;
    return Object.assign(first(), { onerror: null });
  };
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

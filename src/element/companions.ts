import { Lazy } from '../worker/lazy.js';

/** The elements that go with a board, such as `<siga-lesson>`. Each is defined when the page first has one. */
const companions = new Map<string, Lazy<void>>();
const watched = new WeakSet<Node>();

export function defineOnUse(name: string, load: () => Promise<CustomElementConstructor>): void {
  const define = (element: CustomElementConstructor): void => {
    if (!customElements.get(name)) customElements.define(name, element);
  };
  companions.set(name, new Lazy(() => load().then(define)));
}

/** Defines those that are in the same document or shadow root as `node`, now or later. */
export function defineCompanionsOf(node: Node): Promise<unknown> {
  const root = node.getRootNode() as Document | ShadowRoot;
  const define = (): Promise<unknown> =>
    Promise.all([...companions].map(([name, code]) => customElements.get(name) || (has(root, name) && code.load())));
  if (!watched.has(root))
    new MutationObserver(() => define().catch(() => undefined)).observe(root, { childList: true, subtree: true });
  watched.add(root);
  const defined = define();
  // A board that waits for its lesson hears of a failure, and then starts without it.
  defined.catch(() => undefined);
  return defined;
}

/** A document keeps this list, so that asking at each of its changes costs little. */
function has(root: Document | ShadowRoot, name: string): boolean {
  return !!('body' in root ? root.getElementsByTagName(name).length : root.querySelector(name));
}

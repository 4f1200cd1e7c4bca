import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const files = sirv(fileURLToPath(new URL('..', import.meta.url)), { dev: true });

/** `SIGA_BUILD=split` runs the tests that are written for the one file against the split build. */
const IS_SPLIT = process.env.SIGA_BUILD === 'split';

export function forBuild(page) {
  const module = '<script type="module" src="/dist/split/siga-board.js"';
  return IS_SPLIT && typeof page === 'string' ? page.replaceAll('<script src="/dist/siga-board.js"', module) : page;
}

/**
 * Serves `demo/` and `dist/` on loopback. `routes` may answer other paths: it maps each to a
 * request handler, and may be added to while the server runs.
 */
export async function startServer({ port = 0, routes = new Map() } = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const end = response.end.bind(response);
    response.end = (body, ...rest) => end(forBuild(body), ...rest);
    if (routes.has(pathname)) return routes.get(pathname)(request, response);
    if (pathname === '/' || pathname === '/demo') return response.writeHead(302, { location: '/demo/' }).end();
    request.url = pathname;
    const isServed = /^\/(demo|dist)\/[\w./-]*$/.test(pathname);
    return isServed ? files(request, response) : response.writeHead(404).end('Not found');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, server, routes, close };
}

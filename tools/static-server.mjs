import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const ROOT = new URL('..', import.meta.url);
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.map': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/**
 * Serves `demo/` and `dist/` on loopback. `routes` may answer other paths: it maps each to a
 * request handler, and may be added to while the server runs.
 */
export async function startServer({ port = 0, routes = new Map() } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (routes.has(pathname)) return routes.get(pathname)(request, response);
    if (pathname === '/' || pathname === '/demo') return response.writeHead(302, { location: '/demo/' }).end();
    const path = pathname.replace(/\/$/, '/index.html');
    const body = /^\/(demo|dist)\//.test(path) && (await readFile(new URL(`.${path}`, ROOT)).catch(() => undefined));
    if (!body) return response.writeHead(404).end('Not found');
    return response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain; charset=utf-8' }).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, routes, close };
}

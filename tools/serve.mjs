import { readFileSync } from 'node:fs';
import { attachBroker } from './broker.mjs';
import { startServer } from './server.mjs';

const port = Number(process.env.PORT ?? 8000);
const { origin, server, routes } = await startServer({ port }).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  console.log(`Port ${port} is taken, so another is used.`);
  return startServer();
});
const { address } = await attachBroker(server);

// The file itself names no broker, so a copy that is hosted elsewhere plays by link.
function servePlayPage(_, response) {
  const page = readFileSync(new URL('../demo/index.html', import.meta.url), 'utf8');
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
  response.end(page.replace('<siga-match', `<siga-match broker="${address}"`));
}
routes.set('/demo/', servePlayPage).set('/demo/index.html', servePlayPage);

console.log(`The demo is at ${origin}/demo/`);

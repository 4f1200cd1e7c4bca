// Drives WebKitGTK through its WebDriver on a display of its own, with as much of Puppeteer's `Page` as the tests need.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { findOnPath } from './browsers.mjs';

export interface WebKitPage {
  version: string;
  goto(url: string): Promise<unknown>;
  evaluate<T>(script: (...args: never[]) => T, ...args: unknown[]): Promise<Awaited<T>>;
  mouse: { click(x: number, y: number): Promise<unknown> };
  /** A PNG. */
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

const START_MS = 30_000;

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function command<T>(url: string, method: string, body?: object): Promise<T> {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/** Starts a display and the driver, adding each to `started`, and returns the driver's URL. */
async function startDriver(started: ChildProcess[]): Promise<string> {
  const missing = ['Xvfb', 'WebKitWebDriver'].filter((name) => !findOnPath(name));
  if (missing.length)
    throw new Error(
      `The WebKit test needs ${missing.join(' and ')}. On Debian: apt-get install webkit2gtk-driver xvfb`,
    );
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1100x1100x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  started.push(xvfb);
  const [display] = await once(xvfb.stdout as Readable, 'data', { signal: AbortSignal.timeout(START_MS) });
  const port = await freePort();
  const env = {
    ...process.env,
    DISPLAY: `:${String(display).trim()}`,
    GDK_BACKEND: 'x11',
    NO_AT_BRIDGE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  started.push(spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' }));
  const url = `http://127.0.0.1:${port}`;
  for (const deadline = Date.now() + START_MS; Date.now() < deadline; await sleep(50)) {
    if (await command(`${url}/status`, 'GET').catch(() => false)) return url;
  }
  throw new Error('WebKitWebDriver did not start');
}

export async function launchWebKit(): Promise<WebKitPage> {
  const started: ChildProcess[] = [];
  const stop = (): void => started.forEach((child) => child.kill());
  process.once('exit', stop);
  try {
    const driver = await startDriver(started);
    const { sessionId, capabilities } = await command<{ sessionId: string; capabilities: { browserVersion: string } }>(
      `${driver}/session`,
      'POST',
      { capabilities: {} },
    );
    const session = `${driver}/session/${sessionId}`;
    const post = <T>(path: string, body: object): Promise<T> => command(`${session}/${path}`, 'POST', body);
    const pointer = (actions: object[]): Promise<unknown> =>
      post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    return {
      version: capabilities.browserVersion,
      goto: (url) => post('url', { url }),
      evaluate: (script, ...args) => post('execute/sync', { script: `return (${script})(...arguments);`, args }),
      mouse: {
        click: (x, y) =>
          pointer([
            { type: 'pointerMove', x, y, duration: 0 },
            { type: 'pointerDown', button: 0 },
            { type: 'pointerUp', button: 0 },
          ]),
      },
      screenshot: async () => Buffer.from(await command<string>(`${session}/screenshot`, 'GET'), 'base64'),
      close: () => command<void>(session, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

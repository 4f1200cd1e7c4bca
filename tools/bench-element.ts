// Times the element beside two chess boards, taking turns so that all meet the same load.
// Usage: npm run bench:element -- [--rounds 5] [--only bytes|first|phone|many|tap|thinking] [--against path/to/siga-board.js]
import { readFileSync, readdirSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type BuildOptions, buildSync } from 'esbuild';
import { type Page, launch } from 'puppeteer-core';
import { CONTENDERS, type Contender, EARLIER, PAGES } from './bench-element/contenders.js';
import { Network, PHONE } from './bench-element/network.js';
import type * as Probes from './bench-element/probes.js';
import { browserLaunchOptions } from './browsers.mjs';
import { startServer } from './server.mjs';

declare const probes: typeof Probes;

type Samples = Record<string, Record<string, number[]>>;

const CROWDS = [50, 500];
/** One board starts so quickly that it needs more samples than the rest. */
const FIRSTS_PER_ROUND = 2;
const MOVES_PER_ROUND = 6;
const THINKING_MS = 2500;
const THINKING_BOARDS = {
  '9×9, placing': 'position="9/9/9/9/9/9/9/9/bb7 w place"',
  '5×5, moving': 'position="bbbww/bbwbb/ww1ww/wb1wb/bbwwb b move"',
  '5×5, endgame': 'position="b3w/5/1b3/3w1/b4 b move"',
};

const { values: options } = parseArgs({
  options: { rounds: { type: 'string', default: '5' }, only: { type: 'string' }, against: { type: 'string' } },
});
const rounds = Number(options.rounds);
if (!Number.isInteger(rounds) || rounds < 1)
  throw new Error(`--rounds must be a whole number from 1, not "${options.rounds}"`);

const bundle = (more: BuildOptions): string =>
  buildSync({ bundle: true, minify: true, format: 'iife', ...more, write: false }).outputFiles[0].text;
const packaged = (name: string): string => bundle({ stdin: { contents: `import '${name}';`, resolveDir: '.' } });
const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><script src="/probes.js"></script>
  <style>body > * { display: inline-block; width: 320px; vertical-align: top; }</style><body>`;

const server = await startServer();
const network = new Network();
const serve = (path: string, script: string): unknown => server.routes.set(path, network.route(script));
const servePage = (path: string, headers: Record<string, string> = {}): unknown =>
  server.routes.set(path, (_: unknown, response: ServerResponse) =>
    response.writeHead(200, { 'content-type': 'text/html', ...headers }).end(PAGE),
  );
servePage('/worker');
servePage('/page', { 'content-security-policy': "worker-src 'none'" });
serve('/probes.js', bundle({ entryPoints: ['tools/bench-element/probes.ts'], globalName: 'probes' }));
serve('/siga-board.js', readFileSync('dist/siga-board.js', 'utf8'));
for (const name of readdirSync('dist/split').filter((file) => file.endsWith('.js')))
  serve(`/split/${name}`, readFileSync(`dist/split/${name}`, 'utf8'));
if (options.against) serve('/earlier.js', readFileSync(options.against, 'utf8'));
const contenders = options.against ? [...CONTENDERS, ...EARLIER] : CONTENDERS;
for (const name of ['gchessboard', 'chessboard-element']) serve(`/${name}.js`, packaged(name));

const browser = await launch({ ...(await browserLaunchOptions()), defaultViewport: { width: 1000, height: 800 } });

/** Runs `use` on a new tab that has started `count` boards. */
async function withBoards(
  { script, markup }: Pick<Contender, 'script' | 'markup'>,
  count: number,
  engine: string,
  use: (page: Page, start: Probes.Start) => unknown,
): Promise<void> {
  const page = await browser.newPage();
  await page.goto(`${server.origin}/${engine}`);
  // The browser is still busy with the last tab's end and this one's start.
  await sleep(300);
  if (network.isSlow) await page.emulateCPUThrottling(PHONE.cpuSlowdown);
  network.bytes = 0;
  await use(page, await page.evaluate((...args) => probes.timeStart(...args), `/${script}.js`, markup, count));
  await page.close();
}

function add(samples: Samples, row: string, column: string, ms: number): void {
  ((samples[row] ??= {})[column] ??= []).push(ms);
}

/** Each round starts with another contender. */
function inTurn(round: number): Contender[] {
  return contenders.map((_, index) => contenders[(index + round) % contenders.length]);
}

async function first(samples: Samples, round: number): Promise<void> {
  for (let repeat = 0; repeat < FIRSTS_PER_ROUND; repeat++) {
    for (const contender of inTurn(round + repeat)) {
      await withBoards(contender, 1, 'worker', (_, { paintedMs, readyMs }) => {
        add(samples, contender.name, 'first painted', paintedMs);
        add(samples, contender.name, '1 ready', readyMs);
      });
    }
  }
}

async function phone(samples: Samples, round: number): Promise<void> {
  network.isSlow = true;
  await first(samples, round);
  network.isSlow = false;
}

async function bytes(samples: Samples): Promise<void> {
  for (const [name, markup] of Object.entries(PAGES)) {
    for (const script of ['split/siga-board', 'siga-board'] as const)
      await withBoards({ script, markup }, 1, 'worker', () => add(samples, name, script, network.bytes));
  }
}

async function many(samples: Samples, round: number): Promise<void> {
  for (const count of CROWDS) {
    for (const contender of inTurn(round))
      await withBoards(contender, count, 'worker', (_, { readyMs }) =>
        add(samples, contender.name, `${count} ready`, readyMs),
      );
  }
}

async function tap(samples: Samples, round: number): Promise<void> {
  for (const contender of inTurn(round)) {
    await withBoards(contender, 1, 'worker', async (page) => {
      for (let index = 0; index < MOVES_PER_ROUND; index++) {
        const [from, to] = await page.evaluate((move) => probes.nextMove(move), index);
        await page.evaluate((type) => probes.watchMove(type), contender.moveEvent);
        await page.mouse.move(...from);
        await page.mouse.down();
        if (!contender.drags) await page.mouse.up();
        await page.mouse.move(...to);
        if (!contender.drags) await page.mouse.down();
        // Releases fall evenly over a frame, and after the animations of the press.
        await sleep(250 + (index * 17) / MOVES_PER_ROUND);
        await page.mouse.up();
        const [heard, painted] = await page.evaluate(() => probes.timedMove());
        add(samples, contender.name, 'tap to event', heard);
        add(samples, contender.name, 'tap to paint', painted);
        await sleep(300);
      }
    });
  }
}

async function thinking(samples: Samples): Promise<void> {
  for (const [name, attributes] of Object.entries(THINKING_BOARDS)) {
    for (const engine of ['worker', 'page']) {
      await withBoards(
        { script: 'siga-board', markup: `<siga-board level="8" ${attributes}></siga-board>` },
        1,
        engine,
        async (page) => {
          add(samples, name, `engine: ${engine}`, await page.evaluate((ms) => probes.longestWait(ms), THINKING_MS));
        },
      );
    }
  }
}

const PARTS = {
  bytes: [bytes, 'The gzipped bytes of all requests, until the board is ready.'],
  first: [
    first,
    `From asking for the script (minified and gzipped, on loopback, not cached) until the first frame with the pieces, and the frame after the board is ready.
Each board is 320 px wide, takes input and shows 32 pieces: siga-board on 49 squares, the others on 64.
Ready is, for siga-board, its \`ready\`: the worker has started, checked the position and listed the legal actions, and the board is drawn.
gchessboard draws as it connects, and chessboard-element by \`updateComplete\`. Neither has rules or a worker.`,
  ],
  phone: [
    phone,
    `The same with ${PHONE.latencyMs} ms for a round trip, ${PHONE.bytesPerMs} kB a second, and the page's thread ${PHONE.cpuSlowdown} times slower.`,
  ],
  many: [many, 'The same for many boards, until all are ready.'],
  tap: [
    tap,
    `From the release of the real mouse button that makes a move, until the board's event and until the first frame that shows it.
The move is tap, tap, but a drag on chessboard-element, which has nothing else. Only siga-board checks it, in its worker.`,
  ],
  thinking: [
    thinking,
    `The longest wait between the page's timers while level 8 plays itself for ${THINKING_MS} ms: no task was longer.`,
  ],
} as const;

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const text = (ms: number): string => ms.toFixed(ms < 100 ? 1 : 0);
  return `${text((sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2)} (${text(sorted[0])}–${text(sorted[sorted.length - 1])})`;
}

function printTable(samples: Samples): void {
  const columns = Object.keys(Object.values(samples)[0]);
  const rows = Object.entries(samples).map(([name, row]) => [name, ...columns.map((column) => summary(row[column]))]);
  for (const cells of [['', ...columns], ['---', ...columns.map(() => '---:')], ...rows])
    console.log(`| ${cells.join(' | ')} |`);
}

try {
  const parts = Object.entries(PARTS).filter(([name]) => name === (options.only ?? name));
  if (!parts.length) throw new Error(`--only must be one of ${Object.keys(PARTS).join(', ')}, not "${options.only}"`);
  console.log(
    `${await browser.version()}, ${cpus().length} × ${cpus()[0].model}. Milliseconds: median (least–most) over ${rounds} rounds.`,
  );
  for (const [, [measure, method]] of parts) {
    const samples: Samples = {};
    for (let round = 0; round < rounds; round++) await measure(samples, round);
    console.log(`\n${method}\n`);
    printTable(samples);
  }
} finally {
  server.close();
  await browser.close();
}

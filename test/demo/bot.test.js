import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { hurry, play, untilPly } from './demo-helpers.js';
import { stateOf, useSite } from '../pages/harness.js';
import { snippet } from '../pages/snippets.js';

const site = useSite({ reusesTab: true });

describe('the manual’s bot', () => {
  async function open(html) {
    const page = await site.open(site.serve(html, { path: '/demo/bot/tested.html' }));
    await hurry(page);
    return page;
  }
  const PAGE = readFileSync('demo/bot/page.html', 'utf8');

  it('plays a person, and takes the most that it can', async () => {
    const page = await open(PAGE);
    await play(page, 'a1 b1');
    await untilPly(page, 4);
    await page.$eval('siga-board', (board) => board.newGame({ position: 'bw1w1/1wwb1/1wb1w/b1wb1/b1bwb w move' }));
    await page.waitForFunction(() => document.querySelector('siga-board').state.stones.black === 5);
    assert.match(await page.$eval('siga-board', (board) => board.toRecord()), /1\. e3-d3x/);
    assert.deepEqual(page.errors, []);
  });

  it('plays a level', async () => {
    const page = await open(
      PAGE.replace(/board\.bot = [^]*(?=<\/script>)/, snippet('recipes', 'Against a level', 'js')),
    );
    await page.waitForFunction(() => document.querySelector('siga-board').state?.ply > 8);
    assert.deepEqual(page.errors, []);
  });

  it('plays a match in Node', async () => {
    const { stdout } = await promisify(execFile)(process.execPath, ['demo/bot/match.mjs', '1', '4']);
    const [won, drawn, lost] = /won: (\d+), drawn: (\d+), lost: (\d+)/.exec(stdout).slice(1).map(Number);
    assert.equal(won + drawn + lost, 4);
  });
});

describe('a bad bot', () => {
  const FAILING = {
    throws: () => {
      throw new Error('Oops');
    },
    rejects: () => Promise.reject('Oops'),
    'plays on a taken square': () => 'a1',
    'returns nothing': () => {},
    'returns what cannot be sent to a worker': () => () => 'a2',
    'spoils the state that it was given': (state) => {
      Reflect.set(state, 'player', 'black');
      Reflect.set(state.legal, 'length', 0);
      return state.legal;
    },
  };
  const BOARD = `<!doctype html><script src="/dist/siga-board.js"></script>
    <script>codes = []; addEventListener('siga-error', ({ detail }) => codes.push(detail.code));</script>
    <siga-board ai="white" storage-key="bot" style="--siga-duration: 0ms"></siga-board>`;

  /** Starts a game in which `bot` is next to act. */
  async function meet(page, bot) {
    await page.$eval('siga-board', (board) => board.newGame());
    await page.evaluate(`codes.length = 0; void (document.querySelector('siga-board').bot = ${bot})`);
    await play(page, 'a1 b1');
  }

  /** The user takes a stone back and places another, and a sound bot goes on with the same game. */
  async function assertGoesOn(page) {
    assert.match(await page.$eval('siga-board', (board) => board.toRecord()), /\n1\. a1 b1\n$/);
    await page.$eval('siga-board', async (board) => {
      await board.undo();
      board.bot = ({ legal }) => legal.at(-1);
    });
    await play(page, 'c1');
    await untilPly(page, 4);
    assert.equal((await stateOf(page)).position, '4w/4w/5/5/b1b2 b place');
  }

  it('is reported once, loses no game and leaves the board usable', async () => {
    const page = await site.open(site.serve(BOARD));
    for (const [fault, bot] of Object.entries(FAILING)) {
      await meet(page, bot);
      await page.waitForFunction(() => window.codes.length);
      const { ply, player, legal } = await stateOf(page);
      assert.deepEqual({ fault, ply, player, choices: legal.length }, { fault, ply: 2, player: 'white', choices: 22 });
      await assertGoesOn(page);
      assert.deepEqual({ fault, codes: await page.evaluate(() => window.codes) }, { fault, codes: ['bot-failed'] });
    }
    // This one fails long before the board's pause is over.
    await page.$eval('siga-board', ({ style }) => style.setProperty('--siga-duration', '60s'));
    await meet(page, FAILING.throws);
    await page.waitForFunction(() => window.codes.length);
    await page.$eval('siga-board', ({ style }) => style.setProperty('--siga-duration', '0ms'));
    await page.$eval('siga-board', (board) => void (board.bot = ({ legal }) => legal[0]));
    await untilPly(page, 4);
    assert.deepEqual(page.errors, []);
  });

  it('that never answers is called off, and its late answer is not played', async () => {
    const page = await site.open(site.serve(BOARD));
    const silent = (_, { signal }) => new Promise((answer) => (window.asked = { signal, answer }));
    await meet(page, silent);
    await page.waitForFunction(() => window.asked);
    await assertGoesOn(page);
    assert.equal(await page.evaluate(() => window.asked.signal.aborted), true);
    await page.evaluate(() => window.asked.answer('d1'));
    assert.equal((await stateOf(page)).ply, 4);

    await meet(page, silent);
    assert.deepEqual([await page.evaluate(() => window.codes), page.errors], [[], []]);
    await page.reload();
    await untilPly(page, 4);
    assert.match(await page.$eval('siga-board', (board) => board.toRecord()), /\n1\. a1 b1 2\./);
  });
});

import { after, afterEach, before } from 'node:test';
import { launch } from 'puppeteer-core';
import { browserLaunchOptions } from '../../tools/browsers.mjs';
import { startServer } from '../../tools/server.mjs';

/** One process for all tabs halves the time that each takes to open. `TestUtils` collects garbage. */
const FIREFOX_PREFERENCES = {
  'dom.ipc.processCount': 1,
  'dom.ipc.processCount.webIsolated': 1,
  'dom.ipc.processPrelaunch.enabled': false,
  'dom.ipc.keepProcessesAlive.web': 1,
  'browser.newtab.preload': false,
  'dom.testing.testutils.enabled': true,
};

/** Chrome would otherwise put each page that a tab leaves aside, and build the next one's frame anew. */
const KEEP_PROCESS = ['--disable-features=BackForwardCache,RenderDocument'];

/** Routes that note each path that the server looks up in them, which is each path that it is asked for. */
class NotedRoutes extends Map {
  asked = [];

  has(path) {
    this.asked.push(path);
    return super.has(path);
  }
}

/** A server, and a `serve` that puts `body` on it and returns its URL. */
export function serving(server) {
  let served = 0;
  const serve = (body, { path = `/page-${++served}.html`, headers = {} } = {}) => {
    server.routes.set(path, (_, response) =>
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(body),
    );
    return server.origin + path;
  };
  return { server, serve };
}

/**
 * A browser, with any more flags or preferences, and a loopback server for one test file. Tabs are closed after each
 * test. `reusesTab` hands the first on to the next test instead, at a third of the cost: it suits tests that leave
 * nothing on a tab, such as emulation or listeners.
 */
export function useSite({ args = [], extraPrefsFirefox = {}, reusesTab = false } = {}) {
  const pages = [];
  let spare;
  const routes = new NotedRoutes();
  const site = {
    /** The paths that the server has been asked for. */
    requests: routes.asked,

    /** A new tab, whose `errors` collects what its scripts leave uncaught. */
    async newPage(viewport = { width: 1000, height: 1000 }) {
      const page = spare ?? (await site.browser.newPage());
      if (!spare) page.on('pageerror', (error) => page.errors.push(error.message));
      spare = undefined;
      pages.push(page);
      page.errors = [];
      await page.setViewport(viewport);
      return page;
    },

    async open(url, viewport) {
      const page = await site.newPage(viewport);
      // To the same page with another fragment, a tab would only scroll.
      if (page.url().split('#')[0] === url.split('#')[0]) await page.goto('about:blank');
      await page.goto(url);
      return page;
    },

    async collectGarbage(page) {
      if (site.kind === 'firefox') await page.evaluate(() => window.TestUtils.gc());
      else await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
    },
  };
  before(async () => {
    const options = await browserLaunchOptions();
    if (options.browser === 'chrome') options.args.push(...args, ...(reusesTab ? KEEP_PROCESS : []));
    else Object.assign(options.extraPrefsFirefox, FIREFOX_PREFERENCES, extraPrefsFirefox);
    Object.assign(
      site,
      { kind: options.browser, browser: await launch(options) },
      serving(await startServer({ routes })),
    );
  });
  afterEach(async () => {
    if (reusesTab && pages[0]?.isClosed() === false) {
      spare = pages.shift();
      // A page with no origin has no storage to clear.
      await spare.evaluate(() => origin === 'null' || sessionStorage.clear());
    }
    await Promise.all(pages.splice(0).map((page) => page.isClosed() || page.close()));
  });
  after(async () => {
    site.server?.close();
    await site.browser?.close();
  });
  return site;
}

/** Clicks a square of the board that `selector` finds, with the real mouse. */
export async function tap(page, square, selector = 'siga-board') {
  await (await page.waitForSelector(`${selector} >>> [data-square="${square}"]`)).click();
}

/** Plays actions (`a4`, `b2-c2`, `xc2`) by tapping. */
export async function tapActions(page, actions, selector) {
  for (const square of actions.match(/[a-i]\d/g)) await tap(page, square, selector);
}

/** The board's state, once all that was asked of it is done. */
export function stateOf(page, selector = 'siga-board') {
  return page.$eval(selector, async (board) => {
    await board.ready;
    await board.toSvg();
    return board.state;
  });
}

import { chromeLauncher } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin, setViewportPlugin } from '@web/test-runner-commands/plugins';
import { browserLaunchOptions } from './tools/browsers.mjs';
import { forBuild } from './tools/server.mjs';

const launchOptions = await browserLaunchOptions();
const isChrome = launchOptions.browser === 'chrome';

/** A window with storage of its own, which keeps the focus while other test files run beside it. */
async function createPage({ context }) {
  const page = await (await context.browser().createBrowserContext()).newPage();
  await page.emulateFocusedPage(true);
  return page;
}

const launcher = chromeLauncher({
  ...(isChrome && { createPage }),
  launchOptions: { ...launchOptions, defaultViewport: { width: 1000, height: 1000 } },
});
launcher.name = launchOptions.browser;

export default {
  files: 'test/browser/*.test.js',
  browsers: [launcher],
  // The runner listens on every interface for "localhost" and "127.0.0.1", but not for this spelling.
  hostname: '127.1',
  // Firefox gives the focus to one page at a time.
  concurrency: isChrome ? 3 : 1,
  nodeResolve: true,
  plugins: [sendKeysPlugin(), sendMousePlugin(), setViewportPlugin()],
  testFramework: { config: { timeout: 90_000 } },
  testsFinishTimeout: 300_000,
  browserStartTimeout: 120_000,
  // The tests run the built script, as a page would.
  testRunnerHtml: (framework) =>
    forBuild(`<!doctype html>
    <html lang="en">
      <head><meta charset="utf-8"><title>siga-board</title><script src="/dist/siga-board.js"></script></head>
      <body><script type="module" src="${framework}"></script></body>
    </html>`),
};

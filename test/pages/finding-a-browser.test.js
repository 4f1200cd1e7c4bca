import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';

/** A stand-in for the package that downloads browsers. */
const DOWNLOADER = `
  export const Browser = { CHROME: 'chrome' };
  export const detectBrowserPlatform = () => 'linux';
  export const resolveBuildId = () => '1';
  export const getInstalledBrowsers = () => (process.env.DOWNLOADED ? [{ executablePath: process.env.DOWNLOADED }] : []);
  export const install = ({ cacheDir }) => ({ executablePath: cacheDir + '/chrome' });`;

/** Runs tools/browsers.mjs on a pretended machine, whose PATH holds only `commands`. Its folder is `~` in what comes back. */
function lookOn(t, commands, { uid = 1000, env = {} } = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'siga-machine-')));
  t.after(() => rmSync(home, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text, { mode: 0o755 });
  };
  for (const name of commands)
    write(`bin/${name}`, `#!/bin/sh\necho "${name} $*"\nif [ "$1" = install ]; then : > "${home}/bin/chromium"; fi`);
  write('node_modules/@puppeteer/browsers/package.json', '{ "type": "module", "exports": "./index.js" }');
  write('node_modules/@puppeteer/browsers/index.js', DOWNLOADER);
  write(
    'tools/look.mjs',
    `process.getuid = () => ${uid};
    const { browser, executablePath, args = [] } = await (await import('./browsers.mjs')).browserLaunchOptions();
    console.log(browser, executablePath, ...args.filter((flag) => flag === '--no-sandbox'));`,
  );
  copyFileSync(new URL('../../tools/browsers.mjs', import.meta.url), join(home, 'tools/browsers.mjs'));
  const { stdout, stderr, status } = spawnSync(process.execPath, ['tools/look.mjs'], {
    cwd: home,
    env: { PATH: join(home, 'bin'), ...env },
    encoding: 'utf8',
  });
  return (status ? /^Error: .*/m.exec(stderr)[0] : stdout.trim()).replaceAll(home, '~');
}

describe(
  'the tests find or get a browser',
  { skip: process.platform !== 'linux' && 'only Linux can hide its browsers by PATH' },
  () => {
    test('they take Chrome, Chromium or Edge, or else Firefox', (t) => {
      for (const name of ['google-chrome', 'chromium', 'microsoft-edge'])
        assert.equal(lookOn(t, ['firefox', name]), `chrome ~/bin/${name}`);
      assert.equal(lookOn(t, ['firefox-esr', 'apt-get'], { uid: 0 }), 'firefox ~/bin/firefox-esr');
    });

    test('CHROME_PATH and SIGA_BROWSER come first, and are never ignored', (t) => {
      assert.equal(lookOn(t, ['chromium'], { env: { CHROME_PATH: process.execPath } }), `chrome ${process.execPath}`);
      assert.equal(
        lookOn(t, ['chromium'], { env: { CHROME_PATH: '/nowhere' } }),
        'Error: CHROME_PATH names no file: /nowhere',
      );
      assert.equal(lookOn(t, ['chromium', 'firefox'], { env: { SIGA_BROWSER: 'firefox' } }), 'firefox ~/bin/firefox');
      assert.match(lookOn(t, ['chromium'], { env: { SIGA_BROWSER: 'firefox' } }), /^Error: .*not installed/);
    });

    test('with none, root on an apt system installs chromium and says so', (t) => {
      assert.match(
        lookOn(t, ['apt-get'], { uid: 0 }),
        /^No browser found.*\napt-get update.*\napt-get install .*chromium\nchrome ~\/bin\/chromium --no-sandbox$/,
      );
    });

    test('with none, anyone else downloads Chrome once and says so', (t) => {
      assert.match(lookOn(t, ['apt-get']), /^No browser found. Downloading.*\nchrome ~\/.cache\/browsers\/chrome$/);
      assert.equal(lookOn(t, [], { env: { DOWNLOADED: '/cached/chrome' } }), 'chrome /cached/chrome');
    });
  },
);

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';

const CACHE = fileURLToPath(new URL('../.cache/browsers', import.meta.url));
const WINDOWS_FOLDERS = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].filter(
  Boolean,
);

const KINDS = {
  chrome: {
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'],
    mac: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    windows: ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'],
  },
  firefox: {
    commands: ['firefox', 'firefox-esr'],
    mac: ['/Applications/Firefox.app/Contents/MacOS/firefox'],
    windows: ['Mozilla Firefox/firefox.exe'],
  },
};

const CHROME_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-component-update',
  // Chrome draws its address bar's popups even when headless, at a second of processor time for each window.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // Tabs are short-lived here, so work that Chrome does ahead for the next page is wasted.
  '--disable-features=SpareRendererForSitePerProcess',
  '--disable-software-rasterizer',
];

const isRoot = process.getuid?.() === 0;

export function findOnPath(command) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);
}

function findInstalled(kind) {
  const { commands, mac, windows } = KINDS[kind];
  if (kind === 'chrome' && process.env.CHROME_PATH) {
    if (!existsSync(process.env.CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${process.env.CHROME_PATH}`);
    return process.env.CHROME_PATH;
  }
  const windowsPaths = WINDOWS_FOLDERS.flatMap((folder) => windows.map((path) => join(folder, path)));
  return [...commands.map(findOnPath), ...mac, ...windowsPaths].find((path) => path && existsSync(path));
}

async function getChrome() {
  if (isRoot && findOnPath('apt-get')) {
    console.log('No browser found. Installing Debian’s chromium.');
    const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync('apt-get', ['install', '-y', '-qq', 'chromium'], options);
    return findOnPath('chromium');
  }
  const [downloaded] = await getInstalledBrowsers({ cacheDir: CACHE });
  if (downloaded) return downloaded.executablePath;
  console.log(`No browser found. Downloading Chrome to ${CACHE}.`);
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir: CACHE })).executablePath;
}

/**
 * Puppeteer's launch options for the browser that `SIGA_BROWSER` names (`chrome` or `firefox`), or else for the first that is found.
 * @returns {Promise<import('puppeteer-core').LaunchOptions>}
 */
export async function browserLaunchOptions() {
  const wanted = process.env.SIGA_BROWSER;
  if (wanted && !KINDS[wanted]) throw new Error(`SIGA_BROWSER must be chrome or firefox, not "${wanted}"`);
  const browser = wanted || (Object.keys(KINDS).find(findInstalled) ?? 'chrome');
  const executablePath = findInstalled(browser) ?? (browser === 'chrome' ? await getChrome() : undefined);
  if (!executablePath) throw new Error('SIGA_BROWSER asks for Firefox, which is not installed');
  if (browser === 'firefox') {
    // Puppeteer relaxes the first, and the tests need what readers have.
    const extraPrefsFirefox = { 'security.fileuri.strict_origin_policy': true, 'ui.prefersReducedMotion': 0 };
    return { browser, executablePath, extraPrefsFirefox };
  }
  return { browser, executablePath, args: [...CHROME_FLAGS, ...(isRoot ? ['--no-sandbox'] : [])] };
}

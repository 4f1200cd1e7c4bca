import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { centreOf } from '../pages/watched.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PHONE = { width: 360, height: 740 };
export const run = promisify(execFile);

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

function serveFile(site, file, path) {
  const headers = { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' };
  return site.serve(readFileSync(file), { path, headers });
}

/** Tags that load scripts and styles from `node_modules`. */
export function load(site, ...files) {
  const tags = files.map((file) => {
    const url = serveFile(site, join(ROOT, 'node_modules', file), `/${file}`);
    return file.endsWith('.css') ? `<link rel="stylesheet" href="${url}">` : `<script src="${url}"></script>`;
  });
  return tags.join('');
}

export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1));
}

/** Serves a folder's files under `prefix`, and returns its URL. */
export function serveFolder(site, folder, prefix = '') {
  for (const file of filesIn(folder)) serveFile(site, join(folder, file), `${prefix}/${file}`);
  return site.server.origin + prefix;
}

/** A folder that lasts as long as the test `t`, with these files and with this package and `packages` installed. */
export function project(t, files, packages = []) {
  const folder = mkdtempSync(join(tmpdir(), 'siga-host-'));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/siga-board'));
  for (const name of packages) symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 8 });
  await page.mouse.up();
}

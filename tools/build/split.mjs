import { readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { tsImport } from 'tsx/esm/api';
import { minify, typescript, virtual } from './plugins.mjs';

const WORKER_ENTRY = resolve('src/worker/start.ts');

/** A browser may remember that an address failed, so a second try goes to a fresh one. */
const retryImports = {
  name: 'retry-imports',
  renderDynamicImport: () => ({
    left: '(url => import(url).catch(() => import(url + "?" + Date.now())))(',
    right: ')',
  }),
};

/** The entry needs little of these, and should not carry the rest for others. */
const MOSTLY_FOR_PARTS = /src\/(rules\/|notation\/(escapes|record-limits|spelling))/;

/**
 * Gives each part its own copy of any module that the entry does not hold. Then no part waits for another's round trip,
 * and none fails because another once did. The modules that parts share are small, and keep no state.
 */
function selfContainedParts(entry) {
  const inEntry = new Set([resolve(entry)]);
  const copies = new Map();
  let entryKnown;
  const walkEntry = async (context) => {
    for (const id of inEntry) {
      const { ast } = await context.load({ id });
      for (const { source } of ast.body) if (source) inEntry.add((await context.resolve(source.value, id)).id);
    }
  };
  return {
    name: 'self-contained-parts',
    async resolveId(source, importer) {
      const { file = importer, part = importer } = copies.get(importer) ?? {};
      if (!source.startsWith('.') || !file.endsWith('.ts') || inEntry.has(importer)) return null;
      await (entryKnown ??= walkEntry(this));
      const { id } = await this.resolve(source, file);
      if (inEntry.has(importer) || (inEntry.has(id) && !MOSTLY_FOR_PARTS.test(id)) || !/\.(ts|css)$/.test(id))
        return id;
      const copy = join(dirname(id), `${basename(part)}~${basename(id)}`);
      copies.set(copy, { file: id, part });
      return copy;
    },
    // A part that loads another hands it nothing.
    async resolveDynamicImport(source, importer) {
      return copies.has(importer) ? this.resolve(source, copies.get(importer).file) : null;
    },
    load: (id) => (copies.has(id) ? readFileSync(copies.get(id).file, 'utf8') : null),
  };
}

/** The whole reader of records is one file, so that a replay waits for one more round trip and not two. */
function readerInOnePart(id, { getModuleInfo }) {
  const needs = (file) => {
    const ids = new Set([resolve(file)]);
    for (const one of ids) for (const next of getModuleInfo(one).importedIds) ids.add(next);
    return ids.has(id);
  };
  return needs('src/worker/records.ts') && !needs(WORKER_ENTRY) ? 'records' : undefined;
}

async function buildWorker(output) {
  const bundle = await rollup({
    input: { worker: WORKER_ENTRY },
    preserveEntrySignatures: 'allow-extension',
    plugins: [typescript(), nodeResolve()],
  });
  try {
    return (await (output.dir ? bundle.write(output) : bundle.generate(output))).output;
  } finally {
    await bundle.close();
  }
}

/**
 * A worker's script must be of the page's origin, so from any other a blob imports it. That blob keeps the messages
 * that come meanwhile.
 */
function workerInFile(name) {
  return `
    const url = new URL('./${name}', import.meta.url);
    const importer = 'let early=[];onmessage=e=>early.push(e.data);import(' + JSON.stringify(url) + ').then(' +
      '()=>{onmessage=null;for(let data of early)dispatchEvent(new MessageEvent("message",{data}))},e=>reportError(e))';
    export const workerAddresses = (text) => [[url.origin === origin && url.href, { type: 'module' }], [text(importer)]];
    export const importEngine = () => import(url.href);`;
}

/** `dist/split/`: a small module that loads the rest of its folder as a page needs it. */
export function splitConfig(banner) {
  const chunkFileNames = ({ name }) => `${name.replace(/.*~/, '')}-[hash:6].js`;
  const names = { dir: 'dist/split', chunkFileNames, hashCharacters: 'base36', sourcemap: true };
  const worker = async () => {
    rmSync(names.dir, { recursive: true, force: true });
    const [{ fileName }] = await buildWorker({
      ...names,
      entryFileNames: chunkFileNames,
      manualChunks: readerInOnePart,
      onlyExplicitManualChunks: true,
      plugins: [retryImports, minify(banner, { shortensProperties: true })],
    });
    return workerInFile(fileName);
  };
  const styleSheet = {
    name: 'place',
    async generateBundle() {
      const { PLACE_CSS } = await tsImport('../../src/picture/place.ts', import.meta.url);
      await this.fs.writeFile('dist/siga-board.css', `${PLACE_CSS}\n`);
    },
  };
  return {
    input: { 'siga-board': 'src/index.ts' },
    preserveEntrySignatures: 'allow-extension',
    output: { ...names, hoistTransitiveImports: false },
    plugins: [
      virtual({ 'siga:worker-source': worker }),
      selfContainedParts('src/index.ts'),
      typescript(),
      nodeResolve(),
      retryImports,
      minify(banner, { shortensProperties: true }),
      styleSheet,
    ],
  };
}

/** The package's ES modules. Other bundlers rewrite them, so their worker has to be a string, which is loaded when needed. */
export function modulesConfig() {
  const { exports, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const modules = {
    'siga:worker-text': async () => {
      const [{ code }] = await buildWorker({
        format: 'iife',
        name: 'siga',
        inlineDynamicImports: true,
        plugins: [minify()],
      });
      return `export default ${JSON.stringify(code)};`;
    },
    'siga:worker-source': () => `
      export const workerAddresses = async (text) => [[text((await import('siga:worker-text')).default)]];
      export const importEngine = () => import(${JSON.stringify(WORKER_ENTRY)});`,
  };
  return {
    // Each module that the package exports as `./dist/NAME.js` is built from `src/NAME.ts`.
    input: Object.values(exports).flatMap((entry) => (entry.default ? `src/${basename(entry.default, '.js')}.ts` : [])),
    external: (id) => id === 'fs' || id.split('/')[0] in dependencies,
    output: { dir: 'dist', chunkFileNames: 'chunks/[name].js', sourcemap: true },
    plugins: [
      { name: 'drop-old-chunks', buildStart: () => rmSync('dist/chunks', { recursive: true, force: true }) },
      virtual(modules),
      typescript(),
    ],
  };
}

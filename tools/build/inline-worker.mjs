import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { minify, typescript } from './plugins.mjs';

/** The classic script's input: the core's function first, and then the element. */
export const CLASSIC_ENTRY = 'siga:classic';

const CORE = resolve('src/worker/core.ts');
const WORKER_SOURCE = 'siga:worker-source';
const CORE_FUNCTION = resolve('src/worker/core-function.js');
// A module may not `return`, but the script's wrapper may. The two are as long as each other, which keeps the source map true.
const [LEAVE, RETURN] = ['sigaLeave()', 'return     '];

/** The core as a self-contained script, between `banner` and `footer`, which may use its exports as `core`. */
async function bundleCore({ banner, footer, plugins }) {
  const bundle = await rollup({ input: CORE, plugins: [typescript(), nodeResolve()] });
  const {
    output: [chunk],
  } = await bundle.generate({
    format: 'iife',
    name: 'core',
    banner,
    footer,
    plugins,
    sourcemap: true,
    sourcemapFile: CORE_FUNCTION,
  });
  await bundle.close();
  return chunk;
}

/** For the ES module. Other bundlers rewrite it, so its worker has to be a string. */
export function workerAsString() {
  return {
    name: 'worker-as-string',
    resolveId: (source) => (source === WORKER_SOURCE ? `\0${source}` : null),
    async load(id) {
      if (id !== `\0${WORKER_SOURCE}`) return null;
      const { code } = await bundleCore({ footer: 'core.serve(self);', plugins: [minify()] });
      return `export const workerSource = ${JSON.stringify(code.replace(/\/\/# sourceMappingURL=.*/, ''))}; export const scriptUrl = undefined;`;
    },
  };
}

/**
 * For the classic script, which holds the core once, as a function: the page calls it, and its text is
 * the worker. The script stops short of the element where it is itself run as the worker, or a second time.
 */
export function workerAsFunction() {
  let core;
  const importFunction = `import { sigaCore } from ${JSON.stringify(CORE_FUNCTION)};`;
  return {
    name: 'worker-as-function',
    async buildStart() {
      core = await bundleCore({
        banner: 'export function sigaCore() {',
        footer: `return core; }
          if (typeof document === 'undefined') { if (typeof importScripts === 'function') sigaCore().serve(self); ${LEAVE}; }
          if (customElements.get('siga-board')) ${LEAVE};`,
      });
    },
    resolveId: (source) =>
      [WORKER_SOURCE, CLASSIC_ENTRY].includes(source) ? `\0${source}` : source === CORE_FUNCTION ? source : null,
    load(id) {
      if (id === CORE_FUNCTION) return { code: core.code.replace(/\/\/# sourceMappingURL=.*/, ''), map: core.map };
      if (id === CORE) return `${importFunction} export const { ${core.exports.join(', ')} } = sigaCore();`;
      if (id === `\0${CLASSIC_ENTRY}`) return `${importFunction} import ${JSON.stringify(resolve('src/index.ts'))};`;
      if (id !== `\0${WORKER_SOURCE}`) return null;
      return `${importFunction}
        export const workerSource = '"use strict";(' + sigaCore + ')().serve(self)';
        export const scriptUrl = document.currentScript?.src;`;
    },
    renderChunk: (code) => ({ code: code.replaceAll(LEAVE, RETURN), map: null }),
  };
}

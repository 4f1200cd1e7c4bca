import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { minify, typescript } from './plugins.mjs';

const WORKER_SOURCE = 'siga:worker-source';
const WORKER_ENTRY = resolve('src/worker/start.ts');

/** A plugin that serves modules from memory, each made by a function. */
function virtual(modules) {
  return {
    name: 'virtual',
    resolveId: (source) => (source in modules ? `\0${source}` : null),
    load: (id) => modules[id.slice(1)]?.(),
  };
}

/** For the ES module. Other bundlers rewrite it, so its worker has to be a string. */
export function workerAsString() {
  return virtual({
    async [WORKER_SOURCE]() {
      const bundle = await rollup({ input: WORKER_ENTRY, plugins: [typescript(), nodeResolve()] });
      const { output } = await bundle.generate({ format: 'iife', plugins: [minify()] });
      await bundle.close();
      return `export const workerSource = ${JSON.stringify(output[0].code)}; export const scriptUrl = undefined;`;
    },
  });
}

/**
 * The classic script is one function, whose own text is the worker: so it holds the engine once. The engine's modules come
 * first, and a worker, a server or a second copy of the script returns before it reaches Lit and the element.
 */
export function classicScript(file, plugins) {
  // A module may not `return`, so the statement passes through rollup as a call of the same length.
  const [standIn, statement] = ['leave()', 'return;'];
  return {
    input: 'siga:script',
    output: {
      file,
      format: 'cjs',
      strict: false,
      banner: "(function sigaScript() { 'use strict';",
      footer: '})();',
      sourcemap: true,
    },
    plugins: [
      virtual({
        'siga:script': () =>
          [WORKER_ENTRY, 'siga:page-only', resolve('src/index.ts')]
            .map((id) => `import ${JSON.stringify(id)};`)
            .join(''),
        'siga:page-only': () => `if (typeof document === 'undefined' || customElements.get('siga-board')) ${standIn};`,
        [WORKER_SOURCE]: () =>
          'export const workerSource = `(${sigaScript})()`; export const scriptUrl = document.currentScript?.src;',
      }),
      { name: 'return', renderChunk: (code) => ({ code: code.replace(` ${standIn};`, ` ${statement};`), map: null }) },
      ...plugins,
    ],
  };
}

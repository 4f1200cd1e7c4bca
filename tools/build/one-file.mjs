import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify, typescript, virtual } from './plugins.mjs';
import { lowerTemplates } from './templates.mjs';
import { translationsWithoutKeys } from './translations.mjs';

const source = (file) => JSON.stringify(resolve('src', file));

// A module may not `return`, so the statement passes through rollup as a call of the same length.
const [STAND_IN, STATEMENT] = ['leave()', 'return;'];

const MODULES = {
  // The lesson and the link are here anyway, so they are defined at once.
  'siga:script': () => `
    import ${source('worker/start.ts')};
    import ${source('worker/thinking.ts')};
    import ${source('worker/records.ts')};
    import ${source('worker/importing.ts')};
    import 'siga:page-only';
    import ${source('index.ts')};
    import { SigaLink } from ${source('element/siga-link.ts')};
    import { SigaLesson } from ${source('lesson/siga-lesson.ts')};
    customElements.define('siga-link', SigaLink);
    customElements.define('siga-lesson', SigaLesson);`,
  'siga:page-only': () => `if (typeof document === 'undefined' || customElements.get('siga-board')) ${STAND_IN};`,
  'siga:worker-source': () => `
    const ownUrl = document.currentScript?.src;
    export const workerAddresses = (text) => [[text('(' + sigaScript + ')()')], [ownUrl]];
    export const importEngine = () => import(${source('worker/start.ts')});`,
};

/**
 * The classic script is one function, whose own text is the worker: so it holds the engine once. The engine's modules come
 * first, and a worker, a server or a second copy of the script returns before it reaches Lit and the element.
 */
export function oneFileConfig(banner) {
  return {
    input: 'siga:script',
    output: {
      file: 'dist/siga-board.js',
      format: 'cjs',
      strict: false,
      freeze: false,
      inlineDynamicImports: true,
      generatedCode: { arrowFunctions: true, objectShorthand: true },
      banner: "(function sigaScript() { 'use strict';",
      footer: '})();',
      sourcemap: true,
    },
    plugins: [
      virtual(MODULES),
      translationsWithoutKeys(),
      typescript(),
      nodeResolve(),
      { name: 'return', renderChunk: (code) => ({ code: code.replace(` ${STAND_IN};`, ` ${STATEMENT};`), map: null }) },
      minify(banner, { shortensProperties: true }),
      lowerTemplates(),
    ],
  };
}

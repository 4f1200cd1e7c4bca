import { readFileSync, rmSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { classicScript, workerAsString } from './tools/build/inline-worker.mjs';
import { builderConfigs } from './tools/build/builder.mjs';
import { matchConfigs } from './tools/build/match.mjs';
import { minify, typescript } from './tools/build/plugins.mjs';

const banner = '/*! siga-board (MIT). Holds Lit (BSD-3-Clause, Google LLC) and Comlink (Apache-2.0, Google LLC). */';

/** Each module that the package exports as `./dist/NAME.js` is built from `src/NAME.ts`. */
const modules = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports)
  .filter((entry) => entry.default)
  .map((entry) => entry.default.replace(/^\.\/dist\/(.*)\.js$/, 'src/$1.ts'));

export default [
  classicScript('dist/siga-board.js', [typescript(), nodeResolve(), minify(banner)]),
  {
    input: modules,
    external: [/^lit/, 'comlink', /^mqtt/, 'uqr', 'fs'],
    output: { dir: 'dist', chunkFileNames: 'chunks/[name].js', sourcemap: true },
    plugins: [
      { name: 'drop-old-chunks', buildStart: () => rmSync('dist/chunks', { recursive: true, force: true }) },
      workerAsString(),
      typescript(),
    ],
  },
  ...builderConfigs,
  ...matchConfigs,
];

import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { minify, typescript } from './plugins.mjs';

const banner =
  '/*! siga-board (MIT). Holds Lit (BSD-3-Clause, Google LLC), markdown-it with its parts (MIT; entities: BSD-2-Clause) and fflate (MIT). */';

/** The scripts that the builder hands out, by the name that it imports each under. */
const SCRIPTS = {
  'siga:board-script': () => ({
    boardScript: readFileSync('dist/siga-board.js', 'utf8').replace(/\/\/# sourceMappingURL=.*\s*$/, ''),
  }),
  'siga:scorm-script': async () => {
    const bundle = await rollup({ input: 'src/builder/scorm/main.ts', plugins: [typescript()] });
    const { output } = await bundle.generate({ format: 'iife', plugins: [minify()] });
    await bundle.close();
    return { scormScript: output[0].code };
  },
};

function scriptsAsText() {
  return {
    name: 'scripts-as-text',
    resolveId: (source) => (source in SCRIPTS ? `\0${source}` : null),
    async load(id) {
      const texts = Object.entries((await SCRIPTS[id.slice(1)]?.()) ?? {});
      return texts.map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};`).join('\n') || null;
    },
  };
}

/** The builder and the viewer of its links. They come after dist/siga-board.js, whose text the builder holds. */
export const builderConfigs = Object.entries({ builder: 'main', viewer: 'viewer' }).map(([name, entry]) => ({
  input: `src/builder/${entry}.ts`,
  output: { file: `dist/siga-${name}.js`, format: 'iife' },
  plugins: [scriptsAsText(), typescript(), nodeResolve({ browser: true }), minify(banner)],
}));

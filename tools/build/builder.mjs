import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { minify, typescript } from './plugins.mjs';

const banner =
  '/*! siga-board (MIT). Holds Lit (BSD-3-Clause, Google LLC), markdown-it with its parts (MIT; entities: ' +
  'BSD-2-Clause), fflate (MIT) and uqr (MIT). */';

async function bundled(input, ownBanner) {
  const bundle = await rollup({ input, plugins: [typescript(), nodeResolve()] });
  const { output } = await bundle.generate({ format: 'iife', plugins: [minify(ownBanner)] });
  await bundle.close();
  return output[0].code;
}

/** Gives the builder the text of the scripts that it hands out. */
function scriptsAsText() {
  return {
    name: 'scripts-as-text',
    resolveId: (source) => (source === 'siga:scripts' ? '\0siga:scripts' : null),
    async load(id) {
      if (id !== '\0siga:scripts') return null;
      const scripts = {
        boardScript: readFileSync('dist/siga-board.js', 'utf8').replace(/\/\/# sourceMappingURL=.*\s*$/, ''),
        handInCodeScript: await bundled('src/builder/hand-in-code/main.ts', '/*! Holds uqr (MIT). */'),
        scormScript: await bundled('src/builder/scorm/main.ts'),
      };
      return Object.entries(scripts)
        .map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};`)
        .join('\n');
    },
  };
}

/** The builder and the viewer of its links. They come after dist/siga-board.js, whose text the builder holds. */
export const builderConfigs = Object.entries({ builder: 'main', viewer: 'viewer' }).map(([name, entry]) => ({
  input: `src/builder/${entry}.ts`,
  output: { file: `dist/siga-${name}.js`, format: 'iife' },
  plugins: [scriptsAsText(), typescript(), nodeResolve({ browser: true }), minify(banner)],
}));

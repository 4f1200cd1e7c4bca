import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { zipSync } from 'fflate';
import { mo, po } from 'gettext-parser';
import { tsImport } from 'tsx/esm/api';
import { minify, typescript } from './plugins.mjs';

const banner =
  '/*! siga-board (MIT). Holds Lit (BSD-3-Clause, Google LLC), ' +
  'markdown-it with its parts (MIT; entities: BSD-2-Clause), fflate and uqr (MIT). */';

/** A folder's files, as entries of `[prefix + name, content]`. */
function filesIn(folder, prefix = '') {
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile() && !name.endsWith('.map'))
    .map((name) => [prefix + name.replaceAll('\\', '/'), readFileSync(join(folder, name), 'utf8')]);
}

/** A language's `.po` file in the two forms that WordPress reads: one for PHP, and one for the editor's script. */
function compileLanguage([name, text]) {
  const catalogue = po.parse(text);
  const entries = Object.values(catalogue.translations['']).filter(({ msgid }) => msgid);
  const messages = { '': {}, ...Object.fromEntries(entries.map(({ msgid, msgstr }) => [msgid, msgstr])) };
  const stem = `languages/siga-board-${name.replace('.po', '')}`;
  return [
    [`${stem}.po`, text],
    [`${stem}.mo`, mo.compile(catalogue)],
    [`${stem}-siga-board-editor.json`, JSON.stringify({ locale_data: { messages } })],
  ];
}

async function pluginFiles(chunks) {
  const { BOARD_ATTRIBUTES } = await tsImport('../../src/markdown/board-attributes.ts', import.meta.url);
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const read = (file) => readFileSync(file, 'utf8');
  const assets = [
    ...filesIn('dist/split', 'board/'),
    ...['siga-match.js', 'siga-match-mqtt.js'].map((name) => [name, read(`dist/${name}`)]),
    ...chunks.map(({ fileName, code }) => [fileName, code]),
    ['style.css', read('dist/siga-board.css') + read('src/wordpress/style.css')],
    ['editor.css', read('src/wordpress/editor/editor.css')],
  ].map(([name, text]) => [name, text.replace(/\/\/# sourceMappingURL=\S*\s*$/, '')]);
  const folder = `assets-${createHash('sha256').update(JSON.stringify(assets)).digest('hex').slice(0, 8)}`;
  const fillIn = (text) => text.replace('{version}', version).replace('{assets}', folder);
  return [
    ...assets.map(([name, text]) => [`${folder}/${name}`, text]),
    ...filesIn('src/wordpress/plugin').map(([name, text]) => [name, fillIn(text)]),
    ...filesIn('src/wordpress/languages').flatMap(compileLanguage),
    ['board-attributes.json', JSON.stringify(BOARD_ATTRIBUTES)],
    ['LICENSE', read('LICENSE')],
  ];
}

/** Writes the plugin's zip in the place of its scripts, which are in it. */
function zipPlugin() {
  return {
    name: 'zip-plugin',
    async generateBundle(_, bundle) {
      const files = await pluginFiles(Object.values(bundle));
      for (const name of Object.keys(bundle)) delete bundle[name];
      const entries = files.map(([name, content]) => [`siga-board/${name}`, Buffer.from(content)]);
      this.emitFile({
        type: 'asset',
        fileName: 'siga-board-wordpress.zip',
        source: zipSync(Object.fromEntries(entries)),
      });
    },
  };
}

/** It comes after the split build and the match, which the plugin holds. */
export const wordpressConfig = {
  input: { editor: 'src/wordpress/editor/main.ts', 'hand-in-code': 'src/builder/hand-in-code/main.ts' },
  output: { dir: 'dist' },
  plugins: [typescript(), nodeResolve({ browser: true }), minify(banner), zipPlugin()],
};

import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform } from 'esbuild';
import { minify as oxc } from 'oxc-minify';
import { privateNames } from './private-names.mjs';
import { compactTemplates } from './templates.mjs';

/** Strips types, whose checking is `tsc`'s job, and gives a style sheet as its minified text. */
export function typescript() {
  return [stripTypes(), compactTemplates()];
}

function stripTypes() {
  return {
    name: 'typescript',
    resolveId(source, importer) {
      const file = importer && source.startsWith('.') && resolve(dirname(importer), source.replace(/\.js$/, '.ts'));
      return file && existsSync(file) ? file : null;
    },
    async transform(code, id) {
      if (id.endsWith('.css')) {
        const sheet = await transform(code, { loader: 'css', minify: true });
        return { code: `export default ${JSON.stringify(sheet.code.trim())};`, map: { mappings: '' } };
      }
      return id.endsWith('.ts')
        ? transform(code, { loader: 'ts', target: 'es2022', sourcemap: true, sourcefile: id })
        : null;
    },
  };
}

/** The output is ASCII, so that it reads the same on a page in any encoding. */
export function minify(banner = '', { shortensProperties = false } = {}) {
  let mangleProps;
  // Sequences make `void (…)`, which Hugo’s minifier drops.
  const compress = { target: 'es2022', sequences: false };
  const codegen = { asciiOnly: true, legalComments: 'none' };
  return {
    name: 'minify',
    renderStart() {
      const cache = shortensProperties && privateNames(this);
      if (cache)
        mangleProps = { include: new RegExp(`^(${Object.keys(cache).join('|').replaceAll('$', '\\$')})$`), cache };
    },
    async renderChunk(source, { fileName, isEntry }, { format }) {
      const { code, map, errors } = await oxc(fileName, source, {
        module: format === 'es',
        compress,
        mangleProps,
        codegen,
        sourcemap: true,
      });
      if (errors.length) this.error(errors[0].message);
      return banner && isEntry
        ? { code: `${banner}\n${code}`, map: { ...map, mappings: `;${map.mappings}` } }
        : { code, map };
    },
  };
}

/** Serves modules from memory, each made by a function. */
export function virtual(modules) {
  return {
    name: 'virtual',
    resolveId: (source) => (source in modules ? `\0${source}` : null),
    load: (id) => modules[id.slice(1)]?.(),
  };
}

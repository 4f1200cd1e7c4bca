import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform } from 'esbuild';
import { minify as oxc } from 'oxc-minify';
import { minify as terser } from 'terser';

/** Strips types, whose checking is `tsc`'s job, and gives a style sheet as its minified text. */
export function typescript() {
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

/**
 * Terser compresses best, and Oxc chooses the names that gzip best. The output is then written as ASCII, so that it reads
 * the same on a page in any encoding.
 */
export function minify(preamble) {
  const format = { ascii_only: true, comments: false, wrap_func_args: false };
  const options = { ecma: 2022, sourceMap: true, mangle: false, format };
  const steps = [
    // Sequences make `void (…)`, which Hugo’s minifier drops.
    (code) => terser(code, { ...options, compress: { passes: 2, sequences: false } }),
    (code) => oxc('script.js', code, { compress: { target: 'es2022' }, sourcemap: true }),
    (code) => terser(code, { ...options, compress: false, format: { ...format, preamble } }),
  ];
  return steps.map((renderChunk) => ({ name: 'minify', renderChunk }));
}

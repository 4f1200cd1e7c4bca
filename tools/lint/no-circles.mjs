import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import ts from 'typescript';

const imports = new Map();

/** The project's own files that `file` imports. The usual rules for this leave out imports of types. */
function importsOf(file) {
  if (!imports.has(file)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    const paths = importedFiles
      .filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => resolve(dirname(file), fileName))
      .flatMap((path) => [path.replace(/\.js$/, '.ts'), path].find(existsSync) ?? []);
    imports.set(file, paths);
  }
  return imports.get(file);
}

/** The shortest chain of imports from `start` back to itself, if there is one. */
function circleThrough(start) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    for (const next of importsOf(file)) {
      if (next === start) return [...chain, start];
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return undefined;
}

export const noCircles = {
  meta: { type: 'problem' },
  create: (context) => ({
    Program(node) {
      const circle = circleThrough(context.filename);
      if (circle)
        context.report({ node, message: `Imports form a circle: ${circle.map((file) => basename(file)).join(' → ')}` });
    },
  }),
};

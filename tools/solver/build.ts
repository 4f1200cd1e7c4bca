import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

const SOURCES = 'tools/solver';

/** Compiles one of the solver's programs into `folder`, unless it is there and up to date. Returns its path. */
export function build(name: 'solve-moving' | 'solve-placing' | 'probe', folder: string): string {
  const program = resolve(folder, name);
  const builtAt = statSync(program, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = readdirSync(SOURCES).filter((file) => file.endsWith('.h') || file === `${name}.cpp`);
  if (sources.some((file) => statSync(join(SOURCES, file)).mtimeMs > builtAt)) {
    mkdirSync(folder, { recursive: true });
    const flags = ['-O2', '-march=native', '-std=c++17', '-fopenmp'];
    // Another tool may start meanwhile, and must not find half a program.
    const unfinished = `${program}-${process.pid}`;
    execFileSync(process.env.CXX ?? 'c++', [...flags, join(SOURCES, `${name}.cpp`), '-o', unfinished]);
    renameSync(unfinished, program);
  }
  return program;
}

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Size } from '../../src/rules/squares.js';

export type TimedPerft = (position: string, depth: number) => { leaves: number; ms: number };

/**
 * Another perft to measure beside ours: a program that takes a position and a depth, and prints the count and
 * its seconds. `path` is the program, with any `{size}` in it replaced, or C++ source to build with `-DN=size`.
 */
export function nativePerft(path: string, size: Size): TimedPerft {
  let program = resolve(path.replaceAll('{size}', String(size)));
  if (/\.(cpp|cc|cxx)$/.test(path)) {
    const folder = mkdtempSync(join(tmpdir(), 'siga-'));
    process.on('exit', () => rmSync(folder, { recursive: true }));
    program = join(folder, 'perft');
    execFileSync(process.env.CXX ?? 'c++', [
      '-std=c++17',
      '-O2',
      '-march=native',
      `-DN=${size}`,
      resolve(path),
      '-o',
      program,
    ]);
  }
  return (position, depth) => {
    const [leaves, seconds] = execFileSync(program, [position, String(depth)], { encoding: 'utf8' })
      .split(' ')
      .map(Number);
    return { leaves, ms: 1000 * seconds };
  };
}

// Usage: npm run tool -- NAME [ARGUMENTS]. Runs one of the research tools.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { typescript } from './build/plugins.mjs';

/** These are bundled as the product is, since a loader's transform distorts speed. */
const BUNDLED: Partial<Record<string, string>> = {
  arena: 'arena/main.ts',
  finishing: 'arena/finishing.ts',
  endgames: 'arena/endgames.ts',
  bench: 'bench/main.ts',
  limits: 'bench/limits.ts',
  'bench-picture': 'bench/picture.ts',
  'bench-records': 'bench/records.ts',
  spoils: 'solver/spoils.ts',
  trial: 'solver/trial.ts',
  tune: 'tune/main.ts',
  'tune-exact': 'tune/exact/main.ts',
  'measure-review': 'coach/measure-review.ts',
  'measure-even-starts': 'coach/measure-even-starts.ts',
  'pick-even-starts': 'coach/pick-even-starts.ts',
  'mine-puzzles': 'coach/mine-puzzles.ts',
  'prove-puzzles': 'coach/prove-puzzles.ts',
};

/** These drive other programs. The two benchmarks need a build first. */
const UNBUNDLED: Partial<Record<string, string>> = {
  solve: 'solver/solve.ts',
  'solve-check': 'solver/check.ts',
  'bench-builder': 'bench/builder.mjs',
  'bench-match': 'bench/match.mjs',
};

const [name, ...toolArguments] = process.argv.slice(2);

function run(...command: string[]): void {
  process.exitCode = spawnSync(process.execPath, [...command, ...toolArguments], { stdio: 'inherit' }).status ?? 1;
}

if (UNBUNDLED[name]) run('--import', 'tsx', `tools/${UNBUNDLED[name]}`);
else if (BUNDLED[name]) {
  const folder = mkdtempSync(join(tmpdir(), 'siga-'));
  try {
    const file = join(folder, 'tool.mjs');
    const bundle = await rollup({ input: `tools/${BUNDLED[name]}`, external: /^node:/, plugins: [typescript()] });
    await bundle.write({ file, inlineDynamicImports: true });
    run(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
} else {
  console.error(`Name one of these tools: ${Object.keys({ ...BUNDLED, ...UNBUNDLED }).join(', ')}.`);
  process.exitCode = 2;
}

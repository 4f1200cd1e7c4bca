import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { typescript } from '../build/plugins.mjs';

// Usage: bundled.ts TOOL [ARGUMENTS]. Runs a tool bundled as the product is, since a loader's transform distorts speed.
const [tool, ...toolArguments] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'siga-'));
try {
  const file = join(folder, 'tool.mjs');
  await (await rollup({ input: tool, external: /^node:/, plugins: [typescript()] })).write({ file });
  process.exitCode = spawnSync(process.execPath, [file, ...toolArguments], { stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(folder, { recursive: true });
}

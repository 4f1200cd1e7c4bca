import { execFileSync } from 'node:child_process';
import { build } from './build.js';

// Usage: npm run tool -- solve FOLDER. Writes the exact value of every 5×5 position there. See docs/ai.md.
const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder for the tables, outside the checkout, with 30 GB free');
for (const phase of ['solve-moving', 'solve-placing'] as const)
  execFileSync(build(phase, folder), [folder], { stdio: 'inherit' });

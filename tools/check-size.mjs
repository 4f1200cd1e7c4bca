// Fails if the one script, gzipped as a server would send it, has outgrown its limit.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const LIMIT_BYTES = 75_000;

const bytes = gzipSync(readFileSync(new URL('../dist/siga-board.js', import.meta.url)), { level: 9 }).length;
const spare = LIMIT_BYTES - bytes;
console.log(
  `dist/siga-board.js is ${bytes} bytes gzipped: ${Math.abs(spare)} ${spare < 0 ? 'over' : 'under'} the limit of ${LIMIT_BYTES}.`,
);
if (spare < 0) process.exitCode = 1;

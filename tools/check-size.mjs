// Fails if the one script, gzipped as a server would send it, is over its ceiling. What each kind of page loads of the
// split build is held by test/pages/split.test.js.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const CEILING_BYTES = 100_000;

const bytes = gzipSync(readFileSync(new URL('../dist/siga-board.js', import.meta.url)), { level: 9 }).length;
console.log(`dist/siga-board.js is ${bytes} bytes gzipped, of ${CEILING_BYTES}.`);
if (bytes > CEILING_BYTES) process.exitCode = 1;

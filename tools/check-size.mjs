// Fails if the one script, gzipped as a server would send it, has grown. What each kind of page loads of the split
// build is held by test/pages/split.test.js.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const AIM_BYTES = 100_000;
/** The aim is not met. Lower this whenever the script shrinks. */
const HELD_BYTES = 110_000;

const bytes = gzipSync(readFileSync(new URL('../dist/siga-board.js', import.meta.url)), { level: 9 }).length;
console.log(`dist/siga-board.js is ${bytes} bytes gzipped. It is held to ${HELD_BYTES}, and the aim is ${AIM_BYTES}.`);
if (bytes > HELD_BYTES) process.exitCode = 1;

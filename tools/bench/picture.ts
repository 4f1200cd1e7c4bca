// How many diagrams `toSvg` draws in a second of CPU time, from a cold start.
import { readFileSync } from 'node:fs';
import { type PictureOptions, toSvg } from '../../src/picture.js';

const DIAGRAMS = 3000;
const NOTES = { marks: 'c3 b2-c2 d4=A', caption: 'Black steps in, and takes a stone' };
const CASES: Record<string, PictureOptions> = {
  'a full 5×5 position': { ...NOTES, position: 'bbbww/bbwbb/ww1ww/wb1wb/bbwwb b move' },
  'a full 9×9 position': { ...NOTES, position: `${'bwbwbwbwb/'.repeat(4)}bwbw1wbwb${'/wbwbwbwbw'.repeat(4)} b move` },
  'the end of a whole 5×5 record': { ...NOTES, record: readFileSync('test/cases/classic.siga', 'utf8') },
};

for (const [name, options] of Object.entries(CASES)) {
  const start = process.cpuUsage();
  let characters = 0;
  for (let drawn = 0; drawn < DIAGRAMS; drawn++) characters += toSvg(options).length;
  const { user, system } = process.cpuUsage(start);
  const rate = Math.round(DIAGRAMS / ((user + system) / 1e6));
  console.log(`${name}: ${rate} diagrams a second, of ${characters / DIAGRAMS} characters each`);
}

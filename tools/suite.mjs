// Usage: npm run suite -- NAME…. Runs suites of tests, after a build.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const testsIn = (folders) =>
  folders.flatMap((folder) =>
    readdirSync(`test/${folder}`)
      .filter((file) => file.endsWith('.test.js'))
      .map((file) => `test/${folder}/${file}`),
  );

/** The arguments for Node's own runner, which takes so many files at once. */
const inNode = (atOnce, ...folders) => [
  '--import',
  'tsx',
  '--test',
  `--test-concurrency=${atOnce}`,
  ...testsIn(folders),
];

const SUITES = {
  engine: () => inNode(2, 'engine', 'game', 'builder', 'worker', 'ai', 'build'),
  released: () => inNode(2, 'released'),
  element: () => ['node_modules/@web/test-runner/dist/bin.js'],
  pages: () => inNode(2, 'pages'),
  demo: () => inNode(2, 'demo'),
  hosts: () => inNode(2, 'hosts'),
  match: () => inNode(2, 'match'),
  wordpress: () => inNode(1, 'wordpress'),
  webkit: () => inNode(1, 'pages/webkit'),
  package: () => inNode(1, 'package'),
  solver: () => inNode(1, 'solver'),
};

const names = process.argv.slice(2);
if (!names.length || !names.every((name) => Object.hasOwn(SUITES, name))) {
  console.error(`Name some of these suites: ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}
for (const name of names) {
  if (spawnSync(process.execPath, SUITES[name](), { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}

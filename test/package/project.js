// A programmer's own project, in a temporary folder, with the package installed as they would install it.
import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { JAVASCRIPT, WATCH } from '../pages/watched.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The compiler options of a usual app. Checking a framework's own types takes seconds. */
export const BUNDLED = { jsx: 'react-jsx', module: 'preserve', skipLibCheck: true };

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'siga-package-')));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** What `npm run` and the test runner tell their children is not for another project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST)/.test(name),
  ),
);

async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export class Project {
  constructor(name) {
    this.folder = join(scratch, name);
    this.write({ 'package.json': '{ "private": true, "type": "module" }' });
  }

  write(files) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), text);
    }
  }

  installed(path) {
    return join(this.folder, 'node_modules/siga-board', path);
  }

  run(command, ...args) {
    return run(this.folder, command, ...args);
  }

  async install(specifier) {
    await this.run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', specifier);
    return this;
  }

  /** Lends it one of this repository's packages, under `name`. */
  borrow(name, ownName = name) {
    const target = join(this.folder, 'node_modules', name);
    mkdirSync(dirname(target), { recursive: true });
    // One of the package's own dependencies may have brought another version.
    rmSync(target, { recursive: true, force: true });
    symlinkSync(join(ROOT, 'node_modules', ownName), target, 'junction');
    return this;
  }

  /** A project with the same packages. */
  copy(name) {
    const copy = new Project(name);
    cpSync(join(this.folder, 'node_modules'), join(copy.folder, 'node_modules'), { recursive: true });
    return copy;
  }

  /** Checks `files` strictly, and the packages' types too. */
  typeCheck(files, options = {}) {
    const strict = {
      strict: true,
      exactOptionalPropertyTypes: true,
      skipLibCheck: false,
      skipDefaultLibCheck: true,
      noEmit: true,
      target: 'es2022',
      module: 'nodenext',
      types: [],
    };
    this.write({
      ...files,
      'tsconfig.json': JSON.stringify({ files: Object.keys(files), compilerOptions: { ...strict, ...options } }),
    });
    return this.run(process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'));
  }

  /** Builds a page of `body` and the module `entry` with Vite, puts it on `site` and returns its URL. */
  async buildWithVite(site, entry, body) {
    this.write({
      'index.html': `<!doctype html><html lang="en"><script>${WATCH}</script><script type="module" src="/${entry}"></script>${body}`,
    });
    await this.run(process.execPath, join(ROOT, 'node_modules/vite/bin/vite.js'), 'build');
    const built = join(this.folder, 'dist');
    for (const name of readdirSync(join(built, 'assets')))
      site.serve(readFileSync(join(built, 'assets', name)), { path: `/assets/${name}`, headers: JAVASCRIPT });
    return site.serve(readFileSync(join(built, 'index.html')));
  }
}

/** A git repository of the files as they stand, committed or not, with nothing built. */
export async function snapshot() {
  const folder = join(scratch, 'repository');
  const paths = (await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
  for (const path of paths.filter((each) => each && existsSync(join(ROOT, each))))
    cpSync(join(ROOT, path), join(folder, path));
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  await run(
    folder,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Snapshot',
  );
  return { folder, url: `git+${pathToFileURL(folder)}` };
}

/** Packs a snapshot, which builds it, and returns the tarball's path. */
export async function pack({ folder }) {
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  await run(folder, 'npm', 'pack', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

// Writes the demo, the manual, the reference and the scripts into one folder, in which every link is relative.
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Application } from 'typedoc';
import { manualPage, plainFilesOf } from './manual.js';

const SITE = 'site';

function copyDemo(): void {
  cpSync('demo', join(SITE, 'demo'), { recursive: true });
  for (const name of readdirSync('demo').filter((file) => file.endsWith('.html'))) {
    const page = readFileSync(join('demo', name), 'utf8');
    const footer =
      '<footer style="padding:1rem;text-align:center">' +
      '<a href="../index.html">The manual, and the script to download</a></footer>';
    // A page with no header is a reader's view of someone's lesson.
    if (page.includes('<header'))
      writeFileSync(join(SITE, 'demo', name), page.replace('</body>', `${footer}\n</body>`));
  }
}

/** What a page or a site's owner loads. The other modules are for bundlers. */
function copyScripts(): void {
  for (const name of readdirSync('dist').filter((file) => /^(siga-.*|split)$/.test(file)))
    cpSync(join('dist', name), join(SITE, 'dist', name), { recursive: true });
}

function write(path: string, text: string): void {
  mkdirSync(dirname(join(SITE, path)), { recursive: true });
  writeFileSync(join(SITE, path), text);
}

function writePage(source: string, path: string, root: string): void {
  const page = manualPage(readFileSync(source, 'utf8'), root);
  write(path, page);
  // The byte order mark tells a browser the encoding, whatever the host says.
  for (const file of plainFilesOf(page)) write(`${file}.txt`, `\ufeff${readFileSync(file, 'utf8')}`);
}

function writeManual(): void {
  cpSync('tools/site/manual.css', join(SITE, 'docs/manual.css'));
  writePage('README.md', 'index.html', './');
  writePage('CHANGELOG.md', 'CHANGELOG.html', './');
  for (const name of readdirSync('docs').filter((file) => file !== 'api')) {
    const source = join('docs', name);
    if (name.endsWith('.md')) writePage(source, source.replace(/md$/, 'html'), '../');
    else cpSync(source, join(SITE, source), { recursive: true });
  }
}

async function writeReference(): Promise<void> {
  const typedoc = await Application.bootstrapWithPlugins({
    logLevel: 'Warn',
  });
  const project = await typedoc.convert();
  if (!project) throw new Error('TypeDoc could not read the sources');
  await typedoc.generateDocs(project, join(SITE, 'docs/api'));
}

rmSync(SITE, { recursive: true, force: true });
copyDemo();
copyScripts();
writeManual();
await writeReference();
console.log(`The site is in ${SITE}/. Upload that folder, or open its index.html.`);

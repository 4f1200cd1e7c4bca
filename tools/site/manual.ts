import MarkdownIt from 'markdown-it';

/** Such a file is copied with `.txt` after its name, since a host would send `.ts` as video. */
const PLAIN_FILE = /^(\.\.\/)?(LICENSE|(src|test|tools)\/.*\.\w+)$/;

const markdown = new MarkdownIt({ html: true });

/** Headings get the ids that GitHub gives them, so that one link serves both places. */
markdown.core.ruler.push('heading-ids', ({ tokens }) => {
  const uses = new Map<string, number>();
  tokens.forEach((token, index) => {
    if (token.type !== 'heading_open') return;
    const words = tokens[index + 1].content.toLowerCase();
    const slug = words.replace(/[^\p{L}\d _-]/gu, '').replaceAll(' ', '-');
    const earlier = uses.get(slug) ?? 0;
    uses.set(slug, earlier + 1);
    token.attrSet('id', earlier ? `${slug}-${earlier}` : slug);
  });
});

// What scrolls sideways on a phone must be within reach of a keyboard.
markdown.renderer.rules.table_open = () => '<table tabindex="0">';

markdown.normalizeLink = (link) =>
  link
    .replace(/\bREADME\.md\b/, 'index.html')
    .replace(/^([^:]*)\.md\b/, '$1.html')
    .replace(PLAIN_FILE, '$&.txt');

/** The files of the repository that a page of the site links to, by their paths from its top. */
export function plainFilesOf(page: string): string[] {
  return [...page.matchAll(/href="(?:\.\.\/)?([^":]*)\.txt"/g)].map(([, path]) => path);
}

/** A page of the manual as HTML. `root` is the way from it to the top of the site. */
export function manualPage(source: string, root: string): string {
  const title = markdown.utils.escapeHtml(/^# (.*)/.exec(source)?.[1] ?? '').replaceAll('`', '');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="${root}demo/icon.svg">
<link rel="stylesheet" href="${root}demo/site.css">
<link rel="stylesheet" href="${root}docs/manual.css">
</head>
<body>
<header>
<span class="brand">Siga</span>
<nav aria-label="Site">
<a href="${root}demo/index.html">Demo</a>
<a href="${root}index.html#the-manual">Manual</a>
<a href="${root}docs/api/index.html">Reference</a>
<a href="${root}dist/siga-board.js" download>Download siga-board.js</a>
</nav>
</header>
<main class="manual">
${markdown.render(source)}</main>
</body>
</html>
`;
}

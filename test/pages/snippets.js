import { readFileSync } from 'node:fs';

/** The first block of code in `language` under a heading of a page in `docs/`, so that tests run what readers copy. */
export function snippet(page, heading, language) {
  const text = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8');
  const section = text.split(/^##+ /m).find((part) => part.startsWith(`${heading}\n`));
  const code = section?.match(new RegExp(`^(\`{3,})${language}\\n(.*?)^\\1$`, 'ms'))?.[2];
  if (!code) throw new Error(`docs/${page}.md has no ${language} block under "${heading}"`);
  return code;
}

/** The header that docs/hosts.md gives under `heading`, for a script kept at `origin`. */
export function policy(heading, origin) {
  const [name, value] = snippet('hosts', heading, 'http')
    .trim()
    .split(/: (.*)/);
  return { [name]: value.replace('https://static.example', origin) };
}

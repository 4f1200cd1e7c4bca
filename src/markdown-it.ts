/**
 * A plugin for markdown-it, and so for Eleventy.
 * @module siga-board/markdown-it
 */
import { isSigaFence } from './markdown/fence-info.js';
import { type Fence, fenceToHtml } from './markdown/fence.js';
import { locate } from './notation/siga-error.js';

/** The little of markdown-it that the plugin uses, so that the package needs none of its types. */
export interface MarkdownIt {
  core: { ruler: { push(name: string, rule: (state: CoreState) => void): void } };
  utils: { unescapeAll(text: string): string };
}

/** What markdown-it hands a core rule. */
export interface CoreState {
  src: string;
  env?: unknown;
  tokens: { type: string; info: string; content: string; map: number[] | null }[];
}

/** Turns each `siga` fence into a `<siga-board>` with its picture. A bad fence throws a `SigaError` with its `line`. */
export default function sigaFences(markdown: MarkdownIt): void {
  // A rule of the core, not of the renderer, so that a highlighter never sees these fences.
  markdown.core.ruler.push('siga', ({ src, env, tokens }) => {
    for (const token of tokens) {
      if (token.type !== 'fence' || !isSigaFence(token.info)) continue;
      const html = fenceToHtml({
        info: markdown.utils.unescapeAll(token.info),
        body: token.content,
        locate: () => locateFence(src, token.map as number[], (env as EleventyData | undefined)?.page?.inputPath),
      });
      Object.assign(token, { type: 'html_block', content: `${html}\n` });
    }
  });
}

interface EleventyData {
  page?: { inputPath?: string };
}

/** Eleventy takes out front matter and fills in templates before markdown-it counts lines, so the fence is sought in its file. */
function locateFence(source: string, [start, end]: number[], file?: string): ReturnType<Fence['locate']> {
  if (!file) return { line: start + 1 };
  const fence = source.split('\n').slice(start, end).join('\n');
  const text = readFile(file).replace(/\r\n?/g, '\n');
  const offset = text.indexOf(fence);
  return offset < 0 ? { line: start + 1 } : { line: locate(text, offset).line, file };
}

/** Not an import, since markdown-it runs in browsers too. A template that was added by code has no file. */
function readFile(path: string): string {
  const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

declare const process: {
  getBuiltinModule(name: 'node:fs'): {
    existsSync: (path: string) => boolean;
    readFileSync: (path: string, encoding: 'utf8') => string;
  };
};

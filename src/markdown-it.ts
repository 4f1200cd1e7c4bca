/**
 * A plugin for markdown-it, and so for Eleventy.
 * @module siga-board/markdown-it
 */
// Without `node:`, so that the package's `browser` field can leave it out of a page's bundle.
import * as fs from 'fs';
import { PLACE_HOLDER_STYLE } from './markdown/board-html.js';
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
    const fences = tokens.filter(({ type, info }) => type === 'fence' && isSigaFence(info));
    for (const token of fences) {
      const html = fenceToHtml({
        info: markdown.utils.unescapeAll(token.info),
        body: token.content,
        locate: () => locateFence(src, token.map as number[], (env as EleventyData | undefined)?.page?.inputPath),
      });
      Object.assign(token, { type: 'html_block', content: `${html}\n` });
    }
    if (!fences.length) return;
    // A token of its own, since a site builder may look for blocks that are a style sheet and nothing else.
    const style = Object.assign(Object.create(fences[0]), { content: `${PLACE_HOLDER_STYLE}\n` });
    tokens.splice(tokens.indexOf(fences[0]), 0, style);
  });
}

interface EleventyData {
  page?: { inputPath?: string };
}

/** markdown-it counts lines after Eleventy has taken out the front matter, so the fence is sought in its file. */
function locateFence(source: string, [start, end]: number[], file?: string): ReturnType<Fence['locate']> {
  // A template that was added by code has no file.
  if (!file || !fs.existsSync(file)) return { line: start + 1 };
  const fence = source.split('\n').slice(start, end).join('\n');
  const text = fs.readFileSync(file, 'utf8').replace(/\r\n?/g, '\n');
  const offset = text.indexOf(fence);
  return offset < 0 ? { line: start + 1 } : { line: locate(text, offset).line, file };
}

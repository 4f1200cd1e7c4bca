/**
 * A plugin for remark.
 * @module siga-board/remark
 */
import { isSigaFence } from './markdown/fence-info.js';
import { fenceToHtml } from './markdown/fence.js';

/** The little of a Markdown syntax tree that the plugin uses, so that the package needs none of remark's types. */
export interface MarkdownNode {
  type: string;
  children?: MarkdownNode[];
  lang?: string | null;
  meta?: string | null;
  value?: string;
  position?: { start: { line: number } };
}

/** Turns each `siga` fence into a `<siga-board>` with its picture. A bad fence throws a `SigaError` with its `line`. */
export default function sigaFences(): (tree: MarkdownNode, file: { path?: string }) => void {
  return (tree, file) => replaceFences(tree, file.path);
}

function replaceFences(node: MarkdownNode, file?: string): void {
  for (const child of node.children ?? []) replaceFences(child, file);
  const info = `${node.lang ?? ''} ${node.meta ?? ''}`;
  if (node.type !== 'code' || !isSigaFence(info)) return;
  const line = node.position?.start.line ?? 1;
  node.value = fenceToHtml({ info, body: node.value ?? '', locate: () => ({ line, file }) });
  node.type = 'html';
}

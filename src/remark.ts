/**
 * A plugin for remark, and so for MDX and Docusaurus.
 * @module siga-board/remark
 */
import { isSigaFence } from './markdown/fence-info.js';
import { fenceToHtml } from './markdown/fence.js';
import { treeOf } from './markdown/html-tree.js';

/** The little of a Markdown syntax tree that the plugin uses, so that the package needs none of remark's types. */
export interface MarkdownNode {
  type: string;
  children?: MarkdownNode[];
  lang?: string | null;
  meta?: string | null;
  value?: string;
  data?: object;
  position?: { start: { line: number } };
}

/** Turns each `siga` fence into a `<siga-board>` with its picture. A bad fence throws a `SigaError` with its `line`. */
export default function sigaFences(): (tree: MarkdownNode, file: { path?: string }) => void {
  return (tree, file) => replaceFences(tree, file.path);
}

function replaceFences(parent: MarkdownNode, file?: string): void {
  parent.children &&= parent.children.map((node) => {
    replaceFences(node, file);
    const info = `${node.lang ?? ''} ${node.meta ?? ''}`;
    if (node.type !== 'code' || !isSigaFence(info)) return node;
    const line = node.position?.start.line ?? 1;
    return nodeOf(fenceToHtml({ info, body: node.value ?? '', locate: () => ({ line, file }) }));
  });
}

/** What makes HTML or JSX takes the element from `data`, and needs no raw HTML. What writes Markdown takes the child. */
function nodeOf(html: string): MarkdownNode {
  const { tagName, properties, children } = treeOf(html);
  return {
    type: 'paragraph',
    data: { hName: tagName, hProperties: properties, hChildren: children },
    children: [{ type: 'html', value: html }],
  };
}

/**
 * A plugin for remark, and so for MDX and Docusaurus.
 * @module siga-board/remark
 */
import { PLACE_HOLDER_STYLE } from './markdown/board-html.js';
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
  return (tree, { path: file }) => {
    const toNode = ({ lang, meta, value: body = '', position }: MarkdownNode): MarkdownNode =>
      nodeOf(
        fenceToHtml({ info: `${lang} ${meta ?? ''}`, body, locate: () => ({ line: position?.start.line ?? 1, file }) }),
      );
    const first = tree.children?.findIndex(hasFence) ?? -1;
    if (first < 0) return;
    replaceFences(tree, toNode);
    tree.children?.splice(first, 0, nodeOf(PLACE_HOLDER_STYLE));
  };
}

function isFence({ type, lang }: MarkdownNode): boolean {
  return type === 'code' && isSigaFence(lang ?? '');
}

function hasFence(node: MarkdownNode): boolean {
  return isFence(node) || !!node.children?.some(hasFence);
}

function replaceFences(parent: MarkdownNode, toNode: (fence: MarkdownNode) => MarkdownNode): MarkdownNode {
  parent.children &&= parent.children.map((node) => (isFence(node) ? toNode(node) : replaceFences(node, toNode)));
  return parent;
}

/** What makes HTML or JSX takes the element from `data`, with no raw HTML. What writes Markdown takes the child. */
function nodeOf(html: string): MarkdownNode {
  const { tagName, properties, children } = treeOf(html);
  return {
    type: 'paragraph',
    data: { hName: tagName, hProperties: properties, hChildren: children },
    children: [{ type: 'html', value: html }],
  };
}

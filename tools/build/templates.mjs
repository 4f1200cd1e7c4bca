import { walk } from 'estree-walker';
import MagicString from 'magic-string';

/** Tags beside which a space shows nothing. */
const BLOCKS = 'div|p|figure|figcaption|ul|ol|li|table|tr|td|th|svg|path|h2|details|label|button';
const BESIDE_BLOCK = new RegExp(
  `(?<=<(?:/(?:${BLOCKS})|div|p|svg)>) | (?=</(?:${BLOCKS})>|<(?:div|p|svg|path)\\b)`,
  'g',
);

/** Calls `edit` on each node of `code`, children first, and gives the changed code with its map. */
function rewrite(context, code, edit) {
  const text = new MagicString(code);
  walk(context.parse(code, { allowReturnOutsideFunction: true }), {
    leave: (node, parent) => edit(node, parent, text),
  });
  return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
}

/** Takes the indentation out of Lit's templates. */
export function compactTemplates() {
  return {
    name: 'compact-templates',
    transform(code, id) {
      if (!id.endsWith('.ts') || !/\b(html|svg)`/.test(code)) return null;
      return rewrite(this, code, ({ type, tag, quasi }, _, text) => {
        if (type !== 'TaggedTemplateExpression' || !['html', 'svg'].includes(tag.name)) return;
        for (const { start, end } of quasi.quasis) {
          const compact = code
            .slice(start, end)
            .replace(/\n\s*(\/?>)(\n\s*)?/g, '$1')
            .replace(/\n\s*/g, ' ');
          if (end > start) text.update(start, end, compact.replace(BESIDE_BLOCK, ''));
        }
      });
    },
  };
}

const TAG_HELPER = 'let $tags=new Map,$tag=t=>{let s=$tags.get(t);s||$tags.set(t,s=t.split("\\0"));return s.raw=s};';

function quoted(text) {
  return JSON.stringify(text)
    .replace(/\\u0000(?!\d)/g, '\\0')
    .replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** What stands in a template's place before, between and after its values, each of which gets brackets if it needs them. */
function joints({ quasis, expressions }, parent) {
  const isBare = (index) => /^(Identifier|MemberExpression|CallExpression|undefined)$/.test(expressions[index]?.type);
  const around = (index, words, sign) =>
    `${isBare(index - 1) ? '' : ')'}${words}${index < expressions.length ? sign : ''}${isBare(index) ? '' : '('}`;
  if (parent.type === 'TaggedTemplateExpression' && parent.quasi.quasis === quasis) {
    const isRaw = parent.tag.property?.name === 'raw';
    const strings = quoted(quasis.map(({ value }) => (isRaw ? value.raw : value.cooked)).join('\0'));
    return quasis.map(({ tail }, index) => around(index, index ? '' : `($tag(${strings})`, ',') + (tail ? ')' : ''));
  }
  const isOperand = expressions.length && /^(Member|Unary|Binary|Await)Expression$/.test(parent.type);
  return quasis.map(({ value: { cooked }, tail }, index) => {
    const words = index ? cooked && `+${quoted(cooked)}` : (isOperand ? '(' : '') + quoted(cooked);
    return around(index, words, '+') + (tail && isOperand ? ')' : '');
  });
}

/**
 * Writes a minified function without template literals. The minifiers that blogs run a second time strip the spaces
 * inside those, and take a regular expression for a division unless it follows a bracket or the like.
 */
export function lowerTemplates() {
  return {
    name: 'lower-templates',
    renderChunk(code) {
      return rewrite(this, code, (node, parent, text) => {
        const { type, start, end, expressions } = node;
        if (node.directive === 'use strict') text.appendLeft(end, TAG_HELPER);
        if (node.regex && !/[(,=:[!&|?{};]/.test(code[start - 1])) text.prependRight(start, '(').appendLeft(end, ')');
        if (type !== 'TemplateLiteral') return;
        const edges = [start, ...expressions.flatMap((value) => [value.start, value.end]), end];
        joints(node, parent).forEach((joint, index) => text.update(edges[2 * index], edges[2 * index + 1], joint));
      });
    },
  };
}

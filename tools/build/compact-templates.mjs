import { transformSync } from 'esbuild';
import MagicString from 'magic-string';
import { walk } from 'estree-walker';

/** Shrinks Lit's templates, which a minifier must leave alone. In `html` and `svg`, a line break and its indentation mean nothing. */
export function compactTemplates() {
  return {
    name: 'compact-templates',
    transform(code, id) {
      if (!/src[\\/]element/.test(id)) return null;
      const output = new MagicString(code);
      walk(this.parse(code), {
        enter({ type, tag, quasi }) {
          if (type !== 'TaggedTemplateExpression') return;
          let inTag = false;
          const compactMarkup = (text) =>
            text.replace(/[<>]|\s*\n\s*/g, (match) => {
              if (match.trim()) inTag = match === '<';
              return match.trim() || (inTag ? ' ' : '');
            });
          const compact = tag.name === 'css' ? compactCss : compactMarkup;
          for (const { start, end } of quasi.quasis)
            if (end > start) output.overwrite(start, end, compact(code.slice(start, end)));
        },
      });
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
    },
  };
}

function compactCss(text) {
  return transformSync(text, { loader: 'css', minify: true }).code.trim();
}

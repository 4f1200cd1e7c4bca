import { fieldsOf } from './tools/manual/described.mjs';

const ENTRY = 'dist/index.js';
const MATCH_ENTRY = 'dist/match.js';

/** One module of the package, with the elements that it defines. */
function moduleOf(path, declarations) {
  const exports = declarations.flatMap(({ name, tagName }) => {
    const declaration = { name, module: path };
    const definition = { kind: 'custom-element-definition', name: tagName, declaration };
    // The others are loaded when a page first uses them, so only their types are exported.
    return ['SigaBoard', 'SigaMatch'].includes(name) ? [{ kind: 'js', name, declaration }, definition] : definition;
  });
  return { kind: 'javascript-module', path, declarations, exports };
}

/** The analyzer reads the class as it is written. This makes the manifest describe the elements as the package has them. */
function asPackaged() {
  const defaults = new Map();
  return {
    name: 'as-packaged',
    analyzePhase({ ts, node }) {
      if (!ts.isVariableDeclaration(node) || node.name.getText() !== 'DEFAULTS') return;
      ts.forEachChild(node, function collect(child) {
        if (ts.isPropertyAssignment(child)) defaults.set(child.name.getText(), child.initializer.getText());
        else ts.forEachChild(child, collect);
      });
    },
    packageLinkPhase({ customElementsManifest: manifest }) {
      const elements = manifest.modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
      for (const element of elements) {
        element.members = element.members?.filter(({ privacy = 'public' }) => privacy === 'public');
        for (const attribute of element.attributes.filter(({ fieldName }) => fieldName)) {
          const field = element.members.find(({ name }) => name === attribute.fieldName);
          attribute.name = field.attribute = field.name.replace(/[A-Z]/g, '-$&').toLowerCase();
          attribute.default = field.default =
            element.tagName === 'siga-board' ? defaults.get(field.name) : field.default;
          // Editors offer an attribute's values only where they are spelt out.
          if (field.type.text === 'Size') attribute.type = field.type = { text: '5 | 7 | 9' };
        }
        if (element.tagName === 'siga-board') element.events = fieldsOf('src/element/events.ts', 'SigaEventMap');
        for (const event of element.events) event.type = { text: `HTMLElementEventMap['${event.name}']` };
      }
      const match = elements.filter(({ tagName }) => tagName === 'siga-match');
      const others = elements.filter((element) => !match.includes(element));
      manifest.modules = [moduleOf(ENTRY, others), moduleOf(MATCH_ENTRY, match)];
    },
  };
}

export default {
  globs: [
    'src/element/siga-board.ts',
    'src/element/siga-link.ts',
    'src/lesson/siga-lesson.ts',
    'src/match/siga-match.ts',
    'src/notation/settings.ts',
  ],
  outdir: 'dist',
  packagejson: false,
  plugins: [asPackaged()],
};

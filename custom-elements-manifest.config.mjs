const ENTRY = 'dist/index.js';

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
      const exports = [];
      for (const element of elements) {
        element.members = element.members?.filter(({ privacy = 'public' }) => privacy === 'public');
        for (const attribute of element.attributes.filter(({ fieldName }) => fieldName)) {
          const field = element.members.find(({ name }) => name === attribute.fieldName);
          attribute.name = field.attribute = field.name.replace(/[A-Z]/g, '-$&').toLowerCase();
          attribute.default = field.default = defaults.get(field.name);
          // Editors offer an attribute's values only where they are spelt out.
          if (field.type.text === 'Size') attribute.type = field.type = { text: '5 | 7 | 9' };
        }
        for (const event of element.events) event.type = { text: `SigaEventMap['${event.name}']` };
        const declaration = { name: element.name, module: ENTRY };
        if (element.name === 'SigaBoard') exports.push({ kind: 'js', name: element.name, declaration });
        exports.push({ kind: 'custom-element-definition', name: element.tagName, declaration });
      }
      manifest.modules = [{ kind: 'javascript-module', path: ENTRY, declarations: elements, exports }];
    },
  };
}

export default {
  globs: [
    'src/element/siga-board.ts',
    'src/element/siga-link.ts',
    'src/lesson/siga-lesson.ts',
    'src/notation/settings.ts',
  ],
  outdir: 'dist',
  packagejson: false,
  plugins: [asPackaged()],
};

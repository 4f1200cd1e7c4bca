import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

// English is the refusals followed by the element's own messages.
const ENGLISH = ['src/game/refusals.ts', 'src/element/messages/en.ts'];

/** Writes the translations without their keys, in the order of the English ones, so that the script holds each key once. */
export function shareMessageKeys() {
  return {
    name: 'share-message-keys',
    transform(code, id) {
      const language = /messages[\\/](?!en)(\w\w)\.ts$/.exec(id)?.[1];
      if (!language) return null;
      const entriesOf = (module) => {
        const { init } = this.parse(module).body.flatMap((node) => (node.declaration ?? node).declarations ?? [])[0];
        return init.properties
          .filter(({ key }) => key)
          .map(({ key, value }) => [key.name ?? key.value, module.slice(value.start, value.end)]);
      };
      const english = ENGLISH.flatMap((file) =>
        entriesOf(transformSync(readFileSync(file, 'utf8'), { loader: 'ts' }).code),
      );
      const translated = new Map(entriesOf(code));
      const texts = [...new Map(english).keys()].map(
        (key) => translated.get(key) ?? this.error(`There is no message "${key}"`),
      );
      return {
        code: `import { en } from './en.js';
          const texts = [${texts}];
          export const ${language} = Object.fromEntries(Object.keys(en).map((key, index) => [key, texts[index]]));`,
        map: { mappings: '' },
      };
    },
  };
}

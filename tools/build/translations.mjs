import { tsImport } from 'tsx/esm/api';

/** The code for a list whose Arabic letters are written as one sign each, not as an escape of six. */
function arabicList(json) {
  const letters = [...new Set(json.match(/[^ -~]/g))];
  const signs = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%&*+;<=>@^_|~0123456789'];
  // Words and placeholders in Latin letters are set apart by a sign of their own.
  const packed = json.replace(/([^ -~])|[\w!#$%&*+;<=>@^|~]+/g, (word, letter) =>
    letter ? signs[letters.indexOf(letter)] : `'${word}'`,
  );
  const unpack = `(sign, word) => word ?? ${JSON.stringify(letters.join(''))}['${signs.join('')}'.indexOf(sign)] ?? sign`;
  return `JSON.parse(${JSON.stringify(packed)}.replace(/'(.*?)'|./g, ${unpack}))`;
}

/**
 * Where all languages are in one script, the English has the keys already. The others become a list of texts in its
 * order.
 */
export function translationsWithoutKeys() {
  return {
    name: 'translations-without-keys',
    async load(id) {
      const [, language] = /\/element\/messages\/(pl|ar)\.ts$/.exec(id) ?? [];
      if (!language) return null;
      const { en } = await tsImport(id.replace(/\w+\.ts$/, 'en.ts'), import.meta.url);
      const messages = (await tsImport(id, import.meta.url))[language];
      const ownKeys = Object.keys(messages).filter((key) => !(key in en));
      const list = JSON.stringify([...Object.keys(en), ...ownKeys].map((key) => messages[key]));
      return `
        import { en } from './en.js';
        const keys = [...Object.keys(en), ...${JSON.stringify(ownKeys)}];
        export const ${language} = Object.fromEntries(${language === 'ar' ? arabicList(list) : list}.map((text, at) => [keys[at], text]));`;
    },
  };
}

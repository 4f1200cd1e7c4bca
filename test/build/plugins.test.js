import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rollup } from 'rollup';
import { ar } from '../../src/element/messages/ar.ts';
import { pl } from '../../src/element/messages/pl.ts';
import { minify, typescript, virtual } from '../../tools/build/plugins.mjs';
import { lowerTemplates } from '../../tools/build/templates.mjs';
import { translationsWithoutKeys } from '../../tools/build/translations.mjs';

async function built(input, plugins, output) {
  const bundle = await rollup({ input, plugins });
  return (await bundle.generate(output)).output[0].code;
}

for (const [language, messages] of Object.entries({ pl, ar })) {
  test(`the one file has every message in ${language} as it is written`, async () => {
    const code = await built(`src/element/messages/${language}.ts`, [translationsWithoutKeys(), typescript()], {});
    assert.deepEqual((await import(`data:text/javascript,${encodeURIComponent(code)}`))[language], messages);
  });
}

test('lowering keeps what template literals mean, and the identity of a tag’s strings', async () => {
  const source = `globalThis.result = ((a, b) => {
    const tag = (strings, ...values) => [strings, values];
    const twice = [1, 2].map((n) => tag\`<p> \${n}1\${(a(), n + 1)}</p>\`);
    return [\`\${b}\${b}\`, \`x \${b + 1} "\${\`in \${b ? 'a' : 'b'}\`}"\`.length, 2 * \`\${b}1\`, typeof \`\${b}\`,
      String.raw\`\\d \${b}\`, [' '].map((text) => / /.test(text)), [...twice[0][0]], twice[1][1], twice[0][0] === twice[1][0]];
  })(globalThis.Date, globalThis.Math.abs(globalThis.isNaN + 1) || 2);`;
  const plugins = [virtual({ source: () => source }), minify(), lowerTemplates()];
  const lowered = await built('source', plugins, { format: 'iife' });
  const [expected, found] = [source, lowered].map((code) => (new Function(code)(), globalThis.result));
  assert.deepEqual([found, lowered.includes('`')], [expected, false]);
});

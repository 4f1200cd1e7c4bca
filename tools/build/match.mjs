import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify, typescript, virtual } from './plugins.mjs';
import { lowerTemplates } from './templates.mjs';

const mqttByScript = {
  name: 'mqtt-by-script',
  resolveId: (source) => (source.endsWith('/mqtt-library.js') ? resolve('src/match/live/mqtt-by-script.ts') : null),
};

/** Entries that export nothing, and so leave no global. The library hands itself to the script tag that loaded it. */
const entries = virtual({
  'siga:match': () => `import ${JSON.stringify(resolve('src/match.ts'))};`,
  'siga:mqtt': () => "import { connect } from 'mqtt/dist/mqtt.esm'; document.currentScript.mqtt = { connect };",
});

/** `<siga-match>` as a classic script, and the MQTT client that it loads from beside itself for a live match. */
export const matchConfigs = [
  {
    input: 'siga:match',
    output: { file: 'dist/siga-match.js', format: 'iife', sourcemap: true },
    plugins: [
      entries,
      mqttByScript,
      typescript(),
      nodeResolve({ browser: true }),
      minify('/*! siga-board (MIT). Holds Lit (BSD-3-Clause, Google LLC) and uqr (MIT). */'),
      lowerTemplates(),
    ],
  },
  {
    input: 'siga:mqtt',
    output: { file: 'dist/siga-match-mqtt.js', format: 'iife' },
    plugins: [
      entries,
      nodeResolve({ browser: true }),
      minify('/*! MQTT.js with its parts (MIT; ieee754: BSD-3-Clause, Feross Aboukhadijeh). */'),
    ],
  },
];

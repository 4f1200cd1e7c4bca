import { builderConfigs } from './tools/build/builder.mjs';
import { matchConfigs } from './tools/build/match.mjs';
import { oneFileConfig } from './tools/build/one-file.mjs';
import { modulesConfig, splitConfig } from './tools/build/split.mjs';
import { wordpressConfig } from './tools/build/wordpress.mjs';

const banner = '/*! siga-board (MIT). Holds Lit (BSD-3-Clause, Google LLC) and Comlink (Apache-2.0, Google LLC). */';

export default [
  oneFileConfig(banner),
  splitConfig(banner),
  modulesConfig(),
  ...builderConfigs,
  ...matchConfigs,
  wordpressConfig,
];

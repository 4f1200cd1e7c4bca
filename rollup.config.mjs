import { builderConfigs } from './tools/build/builder.mjs';
import { matchConfigs } from './tools/build/match.mjs';
import { oneFileConfig } from './tools/build/one-file.mjs';
import { modulesConfig, splitConfig } from './tools/build/split.mjs';
import { wordpressConfig } from './tools/build/wordpress.mjs';

const banner = "/*! siga-board (MIT). With Google LLC's Lit (BSD-3-Clause) and Comlink (Apache-2.0). */";

export default [
  oneFileConfig(banner),
  splitConfig(banner),
  modulesConfig(),
  ...builderConfigs,
  ...matchConfigs,
  wordpressConfig,
];

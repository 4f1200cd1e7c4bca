import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noCircles } from './tools/lint/no-circles.mjs';

// Each layer may import only from those before it.
const layers = [
  'rules',
  'notation',
  'game',
  'ai',
  'picture',
  'markdown',
  'worker',
  'client',
  'element',
  'lesson',
  'match',
  'builder',
  'wordpress',
];

const layerRules = layers.slice(0, -1).map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            group: layers.slice(index + 1).map((later) => `**/${later}/**`),
            message: `Imports point up this list only: ${layers.join(', ')}.`,
          },
        ],
      },
    ],
  },
}));

export default tseslint.config(
  { ignores: ['dist', 'site', 'docs/api', '.cache'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['test/browser/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  {
    files: ['src/**/*.ts', 'tools/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-floating-promises': 'error' },
  },
  layerRules,
  { plugins: { siga: { rules: { 'no-circles': noCircles } } }, rules: { 'siga/no-circles': 'error' } },
);

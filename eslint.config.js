import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { layers } from './scripts/eslint-layers.js';

const impureGlobals = [
  ...Object.keys(globals.browser).filter((name) => !['TextEncoder', 'TextDecoder'].includes(name)),
  'Date',
  'globalThis',
  'process',
  'setImmediate',
];

const noInnerHtml = {
  selector: ':matches(JSXIdentifier, Identifier)[name=/^(dangerouslySetI|i)nnerHTML$/]',
  message: "Players' text stays text.",
};

export default defineConfig(
  { ignores: ['dist', 'dist-server', '.cache', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    // The type checker reads only tests/types. These globals belong to their own pages.
    files: ['tests/**'],
    languageOptions: { globals: { crowd: 'readonly', rig: 'readonly', tour: 'readonly' } },
    rules: { 'no-undef': 'error' },
  },
  {
    files: ['src/**', 'sw/**'],
    plugins: { parlor: { rules: { layers } } },
    rules: {
      'parlor/layers': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-restricted-syntax': [
        'error',
        noInnerHtml,
        { selector: 'PrivateIdentifier', message: "Use TypeScript's `private`." },
      ],
    },
  },
  { files: ['src/room/**'], rules: { 'no-restricted-syntax': ['error', noInnerHtml] } },
  {
    // The same seed must give the same match, and rooms must run on the simulator's clock.
    files: ['src/{engine,pixels,words,room,modes}/**'],
    ignores: ['src/modes/**/ui/**'],
    rules: {
      'no-restricted-globals': ['error', ...impureGlobals],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);

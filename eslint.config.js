import css from '@eslint/css';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { floor } from './scripts/eslint-floor.js';
import { folderCircles, layers } from './scripts/eslint-layers.js';
import { messages } from './scripts/eslint-messages.js';
import { styles } from './scripts/eslint-styles.js';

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

const scripts = defineConfig(
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-dynamic-delete': 'off',
      // Features add their fields to the room's interfaces, which start empty.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    // The type checker reads only tests/types. These globals belong to their own pages.
    files: ['tests/**'],
    languageOptions: {
      globals: { crowd: 'readonly', probe: 'readonly', rig: 'readonly', tour: 'readonly' },
    },
    rules: { 'no-undef': 'error' },
  },
  {
    files: ['src/**', 'sw/**'],
    plugins: { parlor: { rules: { layers, 'folder-circles': folderCircles } } },
    rules: {
      'parlor/layers': 'error',
      'parlor/folder-circles': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-restricted-syntax': [
        'error',
        noInnerHtml,
        { selector: 'PrivateIdentifier', message: "Use TypeScript's `private`." },
      ],
    },
  },
  {
    // The same seed must give the same match, and rooms must run on the simulator's clock.
    files: ['src/{engine,text,pixels,words,room,kit,modes}/**', 'src/features/*/room/**'],
    ignores: ['src/{kit,modes}/**/ui/**'],
    rules: {
      'no-restricted-globals': ['error', ...impureGlobals],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);

/** Holds the app to the oldest browsers in package.json's browserslist. */
const oldestBrowsers = defineConfig(
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/server/**'],
    plugins: { floor },
    languageOptions: { parserOptions: { projectService: true } },
    rules: { 'floor/scripts': 'error' },
  },
  {
    files: ['public/unsupported.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
  },
  {
    files: ['src/**/*.css'],
    language: 'css/css',
    plugins: { css, floor },
    rules: { 'floor/styles': 'error' },
  },
);

export default defineConfig(
  { ignores: ['dist', 'dist-server', '.cache', 'test-results', '**/messages/index.d.ts'] },
  // The linter cannot parse `@custom-media`.
  { ignores: ['src/ui/styles/breakpoints.css'] },
  { ignores: ['**/*.css', 'public/**'], extends: scripts },
  oldestBrowsers,
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { messages },
    rules: { 'messages/no-inline-text': 'error', 'messages/read-in-time': 'error' },
  },
  { files: ['src/**/*.{css,tsx}'], plugins: { styles }, rules: { 'styles/logical': 'error' } },
  {
    files: ['src/**/*.css'],
    rules: { 'styles/breakpoints': 'error', 'styles/thresholds': 'error' },
  },
);

import preact from '@preact/preset-vite';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_TARGET } from './scripts/floor.js';
import { MESSAGE_GROUPS, SCRIPT_GROUPS } from './scripts/vite-groups.js';
import { languageFiles, manifestIn } from './scripts/vite-languages.js';
import { leanLibraries } from './scripts/vite-libraries.js';
import { dataGroups, messages } from './scripts/vite-messages.js';
import { preloadForInvitations } from './scripts/vite-preload.js';
import { gameShelves } from './scripts/vite-shelves.js';

/** Connections may go anywhere, because config.json names the broker after the build. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // For SQLite, which reads Anki's packages. It allows no `eval` of script.
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self' ws: wss: http: https:",
  "img-src 'self' data: blob:",
  'media-src blob:',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so it holds on any static host. Hot reload needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />`,
    ),
};

/**
 * The home screen's script lists every file that it can load, so those get short names. Messages keep
 * theirs, which tell a translator what a page has fetched.
 */
const shortFileNames: Plugin = {
  name: 'short-file-names',
  config({ build }) {
    const pathOf = (isShort: boolean): string =>
      `${build?.assetsDir ?? 'assets'}/${isShort ? '[hash]' : '[name]-[hash]'}`;
    const output: Rolldown.OutputOptions = {
      // Some hosts leave out a file whose name begins with an underscore.
      hashCharacters: 'base36',
      chunkFileNames({ name, facadeModuleId }) {
        // By a name like theirs, the service worker knows the language of a vocabulary's file.
        const words = /vocabulary\.[a-z]+(?=\.tsv)/.exec(facadeModuleId ?? '')?.[0];
        const path = pathOf(!words && !name.startsWith('messages.'));
        return `${words ? path.replace('[name]', `messages.${words}`) : path}.js`;
      },
      assetFileNames: ({ names }) => `${pathOf(!!names[0]?.endsWith('.css'))}[extname]`,
    };
    return { build: { rolldownOptions: { output } } };
  },
};

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  plugins: [
    preact(),
    messages({ loadsOnDemand: true, groups: MESSAGE_GROUPS }),
    languageFiles,
    gameShelves,
    contentSecurityPolicy,
    shortFileNames,
    leanLibraries,
    preloadForInvitations,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'sw',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: manifestIn('en'),
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['index.html', 'unsupported.js', 'assets/**', 'icons/*'],
        // The languages' lists name these.
        globIgnores: ['**/messages.*'],
      },
    }),
  ],
  // unzipit imports it only in Node.
  worker: { rolldownOptions: { external: ['node:worker_threads'] } },
  build: {
    target: BUILD_TARGET,
    // The security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    // It serves only preloads in the page itself, which has none.
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: [...SCRIPT_GROUPS, ...dataGroups()] } } },
  },
});

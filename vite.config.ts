import preact from '@preact/preset-vite';
import { defineConfig, normalizePath, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_TARGET } from './scripts/floor.js';
import { languageFiles, manifestIn } from './scripts/vite-languages.js';
import { dataGroups, messages } from './scripts/vite-messages.js';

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

/**
 * Valibot is one file, which would bring the home screen every function that any page uses. So the
 * one module there that needs it gets a copy of its own, with only what it calls.
 */
const valibotForConfig: Plugin = {
  name: 'valibot-for-config',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^valibot$/ },
    async handler(source, importer = '') {
      if (!normalizePath(importer).endsWith('src/net/config.ts')) return null;
      const found = (await this.resolve(source, importer))!;
      return { ...found, id: `${found.id}?config` };
    },
  },
};

const oneOf =
  (...paths: string[]) =>
  (id: string): boolean =>
    paths.some((path) => normalizePath(id).includes(path));

/**
 * A guest's way to the lobby takes a few scripts in place of dozens, which saves round trips. A group
 * takes along what its files import, unless an earlier group has it.
 */
const JOIN_PATH = [
  // Its sheet orders the CSS layers, so that must come first.
  { name: 'index', tags: ['$initial' as const] },
  // With PeerJS, this is enough to call the host while the rest arrives.
  { name: 'net', test: oneOf('src/net/index.ts', 'src/net/channel.ts') },
  { name: 'direct', test: oneOf('src/net/direct.ts') },
  // What pages without a room use too, so that they need not load the room.
  {
    name: 'pages',
    test: oneOf(
      'src/ui/index.ts',
      'src/shell/page/Page.tsx',
      'src/shell/page/clipboard.ts',
      'src/shell/page/Confirm.tsx',
      'src/shell/modes/modes.ts',
      'src/shell/modes/FamilyList.tsx',
      'src/shell/modes/HowTo.tsx',
      'src/shell/platform/room-store.ts',
      'node_modules/@noble/hashes/utils.js',
      'node_modules/fflate/',
    ),
  },
  {
    name: 'room',
    test: (id: string) =>
      /src\/(shell\/frame\/index|features\/[\w-]+\/(in-room|room\/index))\./.test(
        normalizePath(id),
      ),
  },
];

/** Likewise, the home screen's messages are one file for each language, and the lobby's another. */
const MESSAGES = {
  home: oneOf('src/app/main.tsx'),
  lobby: (id: string) => JOIN_PATH.some(({ test }) => test?.(id)),
};

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  plugins: [
    preact(),
    messages({ loadsOnDemand: true, groups: MESSAGES }),
    languageFiles,
    contentSecurityPolicy,
    shortFileNames,
    valibotForConfig,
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
    rolldownOptions: { output: { codeSplitting: { groups: [...JOIN_PATH, ...dataGroups()] } } },
  },
});

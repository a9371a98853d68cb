import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import preact from '@preact/preset-vite';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { codeSplitting } from './scripts/chunks.js';

/** Connections may go anywhere, because config.json names the broker after the build. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "connect-src 'self' ws: wss: http: https:",
  "img-src 'self' data: blob:",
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

/** Plain `h` calls compress better than the automatic runtime's, which only hot reload needs. */
const plainJsx: Plugin = {
  name: 'plain-jsx',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\.tsx$/ },
    handler: (code) =>
      `/* @jsxRuntime classic @jsx __h @jsxFrag __Fragment */ import { h as __h, Fragment as __Fragment } from 'preact'; ${code}`,
  },
};

/** Importing one component through the kit's barrel must not bring the others along. */
const isKitScript = (id: string): boolean => /[\\/]src[\\/]ui[\\/].*\.tsx?$/.test(id);

/** PeerJS's logger as its bundle names it. The app never turns it on, so its messages can go. */
const PEERJS_DEBUG_LOG = '$257947e92926277a$export$2e2bcd8739ae039.log';

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  resolve: {
    alias: {
      'webrtc-adapter': fileURLToPath(new URL('src/net/adapter.ts', import.meta.url)),
      'peerjs-js-binarypack': fileURLToPath(new URL('src/net/binarypack.ts', import.meta.url)),
    },
  },
  plugins: [
    plainJsx,
    preact(),
    contentSecurityPolicy,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'sw',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: JSON.parse(readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8')),
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['index.html', 'assets/**', 'icons/*'],
      },
    }),
  ],
  build: {
    // Terser runs first, then Rolldown's minifier (below). Together they beat either by 0.8%.
    minify: 'terser',
    terserOptions: { ecma: 2022, compress: { passes: 2, pure_funcs: [PEERJS_DEBUG_LOG] } },
    assetsInlineLimit: 0,
    // One small sheet compresses best, and keeps the order of its layers.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      treeshake: { moduleSideEffects: (id) => !isKitScript(id) },
      // Terser always takes most of the build's time.
      checks: { bundlerTimings: false },
      preserveEntrySignatures: false,
      output: { codeSplitting, minify: true },
    },
  },
});

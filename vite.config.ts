import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';

/** Importing one component through the kit's barrel must not bring the others along. */
const isKitScript = (id: string): boolean => /[\\/]src[\\/]ui[\\/].*\.tsx?$/.test(id);

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  plugins: [preact()],
  build: {
    assetsInlineLimit: 0,
    // One small sheet compresses best, and keeps the order of its layers.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { treeshake: { moduleSideEffects: (id) => !isKitScript(id) } },
  },
});

import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    include: ['tests/{unit,sim}/**/*.test.ts'],
    isolate: false,
    // The default leaves a core free, which on two cores is half.
    maxWorkers: '100%',
    // Only a net for hangs: no test here judges speed.
    testTimeout: 180_000,
  },
});

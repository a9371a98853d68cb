import { defineConfig } from 'vitest/config';
import { messages } from './scripts/vite-messages.js';
import { gameShelves } from './scripts/vite-shelves.js';

export default defineConfig({
  cacheDir: '.cache/vite',
  plugins: [messages(), gameShelves],
  test: {
    isolate: false,
    // The default leaves a core free, which on two cores is half.
    maxWorkers: '100%',
    // Only a net for hangs: no test here judges speed.
    testTimeout: 180_000,
    // Each project has workers of its own, so the screens' DOM never reaches the rules' tests.
    projects: [
      { extends: true, test: { name: 'rules', include: ['tests/{unit,sim}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'screens',
          include: ['tests/screens/*.test.ts'],
          environment: 'happy-dom',
          setupFiles: 'tests/screens/support/setup.ts',
          // Drawing makes much short-lived garbage.
          execArgv: ['--max-semi-space-size=64'],
        },
      },
    ],
    coverage: {
      include: ['src/modes/**/ui/**/*.{ts,tsx}'],
      // The docs' example, which is not in the catalogue.
      exclude: ['src/modes/lone-number'],
      reporter: [['text', { skipFull: true, maxCols: 140 }], 'html', 'json'],
      reportsDirectory: 'test-results/coverage',
    },
  },
});

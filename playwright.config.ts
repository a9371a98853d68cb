import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { quickChromiumOptions } from './tests/browser/support/chromium';

export default defineConfig({
  outputDir: 'test-results/artifacts',
  fullyParallel: true,
  // Tests spend much of their time waiting for game clocks, so there are more browsers than cores.
  workers: Math.min(availableParallelism() + 1, 8),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only nets for hangs: no test here judges speed.
  timeout: process.env.SCREENSHOTS ? 480_000 : 240_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: quickChromiumOptions(),
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'full', testDir: 'tests/full', timeout: 600_000 },
  ],
});

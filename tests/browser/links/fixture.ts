import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { test as base, type Page } from '../support';

/** `rigPage` is a page with `window.rig`, served by the real command. */
export const test = base.extend<{ rigPage: Page }, { rigFolder: string }>({
  rigFolder: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const outDir = mkdtempSync(join(tmpdir(), 'parlor-rig-'));
      await build({
        configFile: false,
        root: import.meta.dirname,
        logLevel: 'error',
        build: { outDir },
      });
      await use(outDir);
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
  serverOptions: ({ rigFolder }, use) => use({ args: ['--root', rigFolder] }),
  rigPage: async ({ openDevice }, use) => {
    const page = await openDevice({ at: './', lan: true });
    await page.waitForFunction(() => 'rig' in window);
    await use(page);
  },
});

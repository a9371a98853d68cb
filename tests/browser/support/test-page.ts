import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { messages } from '../../../scripts/vite-messages.js';
import { gameShelves } from '../../../scripts/vite-shelves.js';
import { test } from './fixtures';

/** Tests whose server has a build of the `index.html` in `root` in place of the app. */
export const testWithPage = (root: string) =>
  test.extend<object, { pageFolder: string }>({
    pageFolder: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
      async ({}, use) => {
        const outDir = mkdtempSync(join(tmpdir(), 'parlor-page-'));
        await build({
          configFile: false,
          root,
          logLevel: 'error',
          plugins: [messages({ withTestLanguage: true }), gameShelves],
          build: { outDir, assetsInlineLimit: 0 },
        });
        await use(outDir);
        rmSync(outDir, { recursive: true });
      },
      { scope: 'worker' },
    ],
    serverOptions: ({ pageFolder }, use) => use({ args: ['--root', pageFolder] }),
  });

import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { openContext, type DeviceOptions } from './device';
import { forgetStopped, takeErrors } from './errors';
import { startServer, type Server, type ServerOptions } from './server';
import { controlTime } from './time';

interface Fixtures {
  /** With any, even `{}`, the test gets a server that no other test has used. */
  serverOptions: ServerOptions | null;
  /** A pixel-parlor command, which no other test uses meanwhile. */
  server: Server;
  /** A new device with storage of its own. `page.goto('#/…')` is relative to the server. */
  openDevice(options?: DeviceOptions): Promise<Page>;
}

interface WorkerFixtures {
  /** Gives the plain server that a worker's tests hand on, since a cold one costs each a second. */
  warmServer(): Promise<Server>;
}

/** Runs in the page. Without a GPU, a bobbing mascot alone keeps a tenth of a core busy. */
function loopAnimationsOnce() {
  addEventListener('animationiteration', ({ target }) => {
    for (const animation of target.getAnimations({ subtree: true })) {
      if (animation.effect.getTiming().iterations === Infinity) animation.pause();
    }
  });
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  serverOptions: [null, { option: true }],

  warmServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      let server: Server | undefined;
      await use(async () => {
        if (server && !server.wasStopped()) return server;
        // The test that stopped it may have started it again, with other flags.
        await server?.stop();
        return (server = await startServer());
      });
      await server?.stop();
    },
    { scope: 'worker' },
  ],

  server: async ({ serverOptions, warmServer }, use) => {
    const server = await (serverOptions ? startServer(serverOptions) : warmServer());
    forgetStopped();
    await use(server);
    if (serverOptions) await server.stop();
  },

  openDevice: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options = {}) => {
      // Sound would keep a twentieth of a core busy for each page.
      const preferences = { muted: true, ...options.preferences };
      const url = options.lan ? server.lanUrl : server.url;
      const context = await openContext(browser, url, { ...options, preferences });
      contexts.push(context);
      await context.addInitScript(loopAnimationsOnce);
      await controlTime(context, options.clockOffsetMs);
      const page = await context.newPage();
      if (options.at) await page.goto(options.at);
      return page;
    });
    const errors = contexts.flatMap(takeErrors);
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors, 'console errors').toEqual([]);
  },
});

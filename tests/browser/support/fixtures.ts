import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { openContext, type DeviceOptions } from './device';
import { takeErrors } from './errors';
import { startServer, type Server, type ServerOptions } from './server';
import { controlTime } from './time';

interface Fixtures {
  serverOptions: ServerOptions;
  /** This test's own pixel-parlor command. */
  server: Server;
  /** A new device with storage of its own. `page.goto('#/…')` is relative to the server. */
  openDevice(options?: DeviceOptions): Promise<Page>;
}

/** Runs in the page. Without a GPU, a bobbing mascot alone keeps a tenth of a core busy. */
function loopAnimationsOnce() {
  addEventListener('animationiteration', ({ target }) => {
    for (const animation of target.getAnimations({ subtree: true })) {
      if (animation.effect.getTiming().iterations === Infinity) animation.pause();
    }
  });
}

export const test = base.extend<Fixtures>({
  serverOptions: [{}, { option: true }],

  server: async ({ serverOptions }, use) => {
    const server = await startServer(serverOptions);
    await use(server);
    await server.stop();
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

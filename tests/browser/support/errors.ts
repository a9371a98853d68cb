import type { BrowserContext } from '@playwright/test';

/** The browser's own notes about a server that a test has stopped, or a network it has cut. */
const OUTAGE = /^(WebSocket connection to .* failed|Failed to load resource: net::ERR_)/;

const logs = new WeakMap<BrowserContext, string[]>();

export function watchErrors(context: BrowserContext) {
  const log: string[] = [];
  logs.set(context, log);
  context.on('weberror', (error) => log.push(error.error().stack || error.error().message));
  context.on('console', (message) => {
    if (message.type() !== 'error' || OUTAGE.test(message.text())) return;
    log.push(`${message.text()} (${message.location().url})`);
  });
}

/** The device's console errors since the last call. A test that expects some takes them. */
export function takeErrors(context: BrowserContext) {
  return logs.get(context)?.splice(0) ?? [];
}

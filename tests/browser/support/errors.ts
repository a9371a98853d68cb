import type { BrowserContext, Page } from '@playwright/test';

/** The browser's own notes about a request that found no server. */
const NETWORK_ERROR =
  /^(?:WebSocket connection to '(.*?)' failed|Failed to load resource: net::ERR_)/;

const logs = new WeakMap<BrowserContext, string[]>();
// The note of a failed request may come after the outage has ended, so these last as long as the test.
const cutOffDevices = new WeakSet<BrowserContext>();
const stoppedPorts = new Set<string>();

export function watchErrors(context: BrowserContext) {
  const log: string[] = [];
  logs.set(context, log);
  const isCaused = (address: string) =>
    cutOffDevices.has(context) ||
    (URL.canParse(address) && stoppedPorts.has(new URL(address).port));
  context.on('weberror', (error) => log.push(error.error().stack || error.error().message));
  context.on('console', (message) => {
    if (message.type() !== 'error') return;
    const { url } = message.location();
    const failed = NETWORK_ERROR.exec(message.text());
    if (!failed || !isCaused(failed[1] ?? url)) log.push(`${message.text()} (${url})`);
  });
}

/** The device's console errors since the last call. A test that expects some takes them. */
export function takeErrors(context: BrowserContext) {
  return logs.get(context)?.splice(0) ?? [];
}

/** For a test that cuts this device's network: its requests may fail from now on. */
export const expectCutOff = (page: Page) => void cutOffDevices.add(page.context());

/** For a test that stops a server: requests to its port may fail from now on. */
export const expectStopped = (port: number) => void stoppedPorts.add(String(port));

/** Ports are used again, so each test starts with none excused. */
export const forgetStopped = () => stoppedPorts.clear();

export async function setOffline(page: Page, offline: boolean) {
  if (offline) expectCutOff(page);
  await page.context().setOffline(offline);
}

// Lets a test set a device's date wrong, and stop time on all its devices. Playwright's own clock
// does not serve: it replaces the browser's timers for good, and can only pause by jumping ahead.
import type { BrowserContext, Page } from '@playwright/test';

/** A suspended device never answers, and stands still as it is. */
const ANSWER_MS = 10_000;

/** Runs in the page. Its clocks leave out the time for which they were held, and timers obey them. */
function installClocks(dateOffsetMs: number) {
  const steady = performance.now.bind(performance);
  const date = Date.now.bind(Date);
  const { setTimeout, clearTimeout, requestAnimationFrame } = window;
  let heldAt = null;
  let lostMs = 0;
  const held = (time: number) => Math.min(time, heldAt ?? Infinity) - lostMs;
  const now = () => held(steady());

  performance.now = now;
  Date.now = () => date() + dateOffsetMs - Math.round(lostMs + (heldAt ? steady() - heldAt : 0));
  window.Date = new Proxy(Date, {
    construct: (Real, args) => Reflect.construct(Real, args.length > 0 ? args : [Real.now()]),
  });
  // A frame that began during a hold and is drawn after it must not seem older than the one before.
  let frameAt = 0;
  window.requestAnimationFrame = (draw) =>
    requestAnimationFrame((time) => draw((frameAt = Math.max(frameAt, held(time)))));

  /** By the id of a timer's first timeout, its current one. */
  const timers = new Map();
  const overdue = [];
  const start =
    (repeats: boolean) =>
    (run, delayMs = 0, ...args) => {
      let dueAt = now() + delayMs;
      let lostBefore = lostMs;
      const wait = () => {
        lostBefore = lostMs;
        if (timers.has(id)) timers.set(id, setTimeout(fire, Math.ceil(dueAt - now())));
      };
      const fire = () => {
        if (heldAt && now() < dueAt) return overdue.push(wait);
        if (lostMs > lostBefore) return wait();
        dueAt = Math.max(dueAt + delayMs, now());
        if (repeats) wait();
        else timers.delete(id);
        run(...args);
      };
      const id = setTimeout(fire, delayMs);
      timers.set(id, id);
      return id;
    };
  window.setTimeout = start(false);
  window.setInterval = start(true);
  window.clearTimeout = window.clearInterval = (id) => {
    clearTimeout(timers.get(id));
    timers.delete(id);
  };

  window.testClock = {
    realTimers: { setTimeout, clearTimeout, requestAnimationFrame },
    hold: () => void (heldAt ??= steady()),
    release() {
      if (heldAt) lostMs += steady() - heldAt;
      heldAt = null;
      for (const wait of overdue.splice(0)) wait();
    },
  };
}

const devices = new Set<BrowserContext>();

export async function controlTime(device: BrowserContext, dateOffsetMs = 0) {
  await device.addInitScript(installClocks, dateOffsetMs);
  devices.add(device);
  device.on('close', () => devices.delete(device));
}

function tell(page: Page, order: 'hold' | 'release') {
  // A page that has crashed or is just loading has no time to stop.
  const told = page.evaluate((order) => window.testClock?.[order](), order).catch(() => {});
  return Promise.race([told, new Promise((done) => setTimeout(done, ANSWER_MS).unref())]);
}

let holders = 0;

/**
 * Runs `look` while time stands still on every device. No phase ends and no toast leaves, and since
 * all stop together, none takes another's silence for a failure.
 */
export async function holdingStill<Result>(look: () => Promise<Result>) {
  const tellAll = (order) =>
    Promise.all([...devices].flatMap((device) => device.pages()).map((page) => tell(page, order)));
  holders++;
  try {
    await tellAll('hold');
    return await look();
  } finally {
    if (--holders === 0) await tellAll('release');
  }
}

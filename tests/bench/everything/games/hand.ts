// Real touches and keys, each timed until its answer is on screen.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';

export interface Target {
  x: number;
  y: number;
  width: number;
  height: number;
  name: string;
}

export interface Answer {
  what: string;
  ms: number;
  cpuMs: number;
}

/** The app ignores a second tap nearby within 350 ms. */
const SECOND_TAP = { ms: 370, px: 50 };
const STROKE = [-0.4, -0.2, 0.1, 0.4];

export async function handOn(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const workedMs = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };
  const answers: Answer[] = [];
  let lifted = { x: 0, y: 0, at: -Infinity };

  async function timed(what: string, give: () => Promise<unknown>) {
    const before = await workedMs();
    await give();
    const ms = await page.evaluate(() => probe.answer());
    if (ms !== null) answers.push({ what, ms, cpuMs: (await workedMs()) - before });
  }
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });

  return {
    answers,
    find: (selector: string): Promise<Target[]> =>
      page.evaluate((selector) => probe.targets(selector), selector),
    /** Landing and lifting are timed apart. With `until`, the answer is what matches that selector. */
    async tap({ x, y, name }: Target, until?: string) {
      if (Math.hypot(x - lifted.x, y - lifted.y) < SECOND_TAP.px)
        await sleep(Math.max(0, lifted.at + SECOND_TAP.ms - performance.now()));
      await timed(`touching "${name}"`, () => touch('touchStart', { x, y }));
      if (until) await page.evaluate((until) => probe.expect(until), until);
      await timed(`a tap on "${name}"`, () => touch('touchEnd'));
      lifted = { x, y, at: performance.now() };
    },
    async stroke({ x, y, width, height }: Target) {
      for (const [step, share] of STROKE.entries()) {
        const point = { x: x + share * width, y: y + share * height };
        await timed('a stroke', () => touch(step === 0 ? 'touchStart' : 'touchMove', point));
      }
      await timed('a stroke', () => touch('touchEnd'));
    },
    async press(...keys: string[]) {
      for (const key of keys) await timed(`the key ${key}`, () => page.keyboard.press(key));
    },
  };
}

export type Hand = Awaited<ReturnType<typeof handOn>>;

import type { Clock } from '../../room/platform';

/** Less than this between the two clocks is jitter, not sleep. */
const SLEEP_MS = 1000;
const PULSE_MS = 25;

/** `performance.now()` stands still while some systems sleep; the wall clock tells for how long. */
export function countingSleep(steady: () => number, wall: () => number): () => number {
  let lead = wall() - steady();
  let slept = 0;
  return () => {
    const now = steady();
    const gained = wall() - now - lead;
    lead += gained;
    if (gained > SLEEP_MS) slept += gained;
    return now + slept;
  };
}

/** A hidden page's own timers fire once a second at best, so then a worker's pulse drives them. */
export function createClock(): Clock {
  const now = countingSleep(() => performance.now(), Date.now);
  const waiting = new Set<{ dueAt: number; fire(): void }>();

  const pulse = new Worker(new URL('./pulse.ts', import.meta.url));
  pulse.onmessage = () => {
    const time = now();
    const due = [...waiting].filter(({ dueAt }) => dueAt <= time);
    for (const timer of due.sort((a, b) => a.dueAt - b.dueAt)) timer.fire();
  };
  let pulsing = false;
  const adjustPulse = (): void => {
    const needed = document.hidden && waiting.size > 0;
    if (needed !== pulsing) pulse.postMessage(needed ? PULSE_MS : 0);
    pulsing = needed;
  };
  document.addEventListener('visibilitychange', adjustPulse);

  return {
    now,
    after(delayMs, run) {
      const cancel = (): boolean => {
        clearTimeout(handle);
        const wasWaiting = waiting.delete(timer);
        queueMicrotask(adjustPulse);
        return wasWaiting;
      };
      const timer = { dueAt: now() + delayMs, fire: () => void (cancel() && run()) };
      const handle = setTimeout(timer.fire, Math.ceil(delayMs));
      waiting.add(timer);
      adjustPulse();
      return cancel;
    },
  };
}

import { computed, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';

const shortTimers = signal(0);

/** True while a timer on screen that asks something of the player is about to run out. */
export const isTimeShort = computed(() => shortTimers.value > 0);

/** Holds `isTimeShort` true for as long as the component is shown with `isShort`. */
export function useReportShortTime(isShort: boolean): void {
  useEffect(() => {
    if (!isShort) return;
    shortTimers.value++;
    return () => void shortTimers.value--;
  }, [isShort]);
}

/** Whole steps until `endsAt`, rounded up. Draws the component again only when they change. */
export function useStepsLeft(endsAt: number, now: () => number, stepMs: number): number {
  const read = (): number => Math.max(0, Math.ceil((endsAt - now()) / stepMs));
  const [, setSteps] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setSteps(read()), 100);
    return () => clearInterval(timer);
  }, [endsAt, now, stepMs]);
  return read();
}

export const useSecondsLeft = (endsAt: number, now: () => number): number =>
  useStepsLeft(endsAt, now, 1000);

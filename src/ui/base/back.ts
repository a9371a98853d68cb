import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What the Back button would do before it leaves the page, the next step last. */
export const backSteps = signal<readonly (() => void)[]>([]);

/** While `onBack` is given, Back calls it and stays on the page: to close, go up one screen, or ask. */
export function useBack(onBack: (() => void) | null | false | undefined): void {
  const latest = useRef(onBack);
  latest.current = onBack;
  useLayoutEffect(() => {
    if (!onBack) return;
    const step = (): void => void (latest.current && latest.current());
    backSteps.value = [...backSteps.peek(), step];
    return () => void (backSteps.value = backSteps.peek().filter((other) => other !== step));
  }, [!onBack]);
}

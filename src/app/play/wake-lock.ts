import { useEffect } from 'preact/hooks';
import { onEveryTap } from '../../ui';

/**
 * Keeps the display on. The browser drops the lock with every hiding, and Safari refuses it before
 * a tap, so it is asked for at each return and each tap until it is held.
 */
export function useWakeLock(): void {
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    let lock: WakeLockSentinel | undefined;
    const isHeld = (): boolean => lock?.released === false;

    async function take(): Promise<void> {
      if (document.hidden || isHeld()) return;
      const granted = await navigator.wakeLock?.request('screen').catch(() => undefined);
      // One tap is several events, and each may have asked.
      if (signal.aborted || isHeld()) void granted?.release();
      else lock = granted;
    }

    void take();
    document.addEventListener('visibilitychange', take, { signal });
    onEveryTap(take, signal);
    return () => {
      mounted.abort();
      void lock?.release();
    };
  }, []);
}

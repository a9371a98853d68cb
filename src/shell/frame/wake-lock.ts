import { useEffect } from 'preact/hooks';
import { onEveryTap } from '../../ui';

/** Whether this is an iPhone or iPad on which the lock is missing, or granted and of no effect. */
export function needsVideo(device: Navigator & { standalone?: boolean }): boolean {
  if (device.standalone === undefined || !device.maxTouchPoints) return false;
  // An iPad calls itself a Mac, and may name no version at all.
  const [, major = 0, minor = 0] = /(?:OS |Version\/)(\d+)[_.](\d+)/.exec(device.userAgent) ?? [];
  // WebKit bug 254545, in an installed app before iOS 18.4.
  return !device.wakeLock || (device.standalone && Number(major) * 100 + Number(minor) < 1804);
}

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

    if (needsVideo(navigator)) {
      import('./wake-video').then(({ playWakeVideo }) => playWakeVideo(signal)).catch(() => {});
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

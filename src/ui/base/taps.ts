/**
 * Calls `listener` at each tap, click and key press. Safari grants sound and the wake lock only
 * then, and a finger counts when it lifts, not when it lands.
 */
export function onEveryTap(listener: () => void, signal?: AbortSignal): void {
  for (const type of ['pointerup', 'touchend', 'click', 'keydown']) {
    globalThis.addEventListener?.(type, listener, { signal, passive: true });
  }
}

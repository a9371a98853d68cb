import type { Platform } from '../../../room/platform';
import { SyncError, type Problem } from './problem';

type Timed = Pick<Platform, 'clock'>;

/** The least time from one try to the next. */
const RETRY_MS = 2000;

/** Rejects with the signal's reason, and hands a result that comes after that to `discard`. */
export function unlessAborted<T>(
  work: Promise<T>,
  signal: AbortSignal,
  discard?: (late: T) => void,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work
      .finally(() => signal.removeEventListener('abort', abort))
      .then((result) => (signal.aborted ? discard?.(result) : resolve(result)), reject);
  });
}

/** Runs `work` with a signal that also aborts after `limitMs`, for the reason given. */
export async function within<T>(
  { clock }: Timed,
  outer: AbortSignal,
  [limitMs, problem]: [number, Problem],
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  outer.throwIfAborted();
  const inner = new AbortController();
  outer.addEventListener('abort', () => inner.abort(outer.reason), { signal: inner.signal });
  const stop = clock.after(limitMs, () => inner.abort(new SyncError(problem)));
  return work(inner.signal).finally(stop);
}

/** Tries until there is a result. */
export async function keepTrying<T>(
  { clock }: Timed,
  signal: AbortSignal,
  attempt: () => Promise<T | null>,
): Promise<T> {
  for (;;) {
    const nextAt = clock.now() + RETRY_MS;
    const result = await attempt();
    if (result) return result;
    const pause = new Promise<void>((go) => clock.after(Math.max(0, nextAt - clock.now()), go));
    await unlessAborted(pause, signal);
  }
}

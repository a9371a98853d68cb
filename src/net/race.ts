import type { Link } from '../room/platform/link';

/** A direct link mostly opens in less, and then the relay's script is never waited for. */
const HEAD_START_MS = 600;

/** The direct way calls `isSlow` if it can tell early that its head start will not do. */
type Way<Failure> = (stop: AbortSignal, isSlow: () => void) => Promise<Link | Failure | null>;

/** The first link that opens, or each way's failure. `stopping` ends the ways that are left. */
export function firstLink<Failure extends string>(
  direct: Way<Failure>,
  relayed: Way<Failure>,
  stopping: AbortController,
): Promise<Link | (Failure | null)[]> {
  return new Promise((resolve) => {
    const { signal } = stopping;
    const failures: (Failure | null)[] = [];
    let hasBegunBoth = false;
    const headStart = setTimeout(beginRelayed, HEAD_START_MS);

    function beginRelayed(): void {
      clearTimeout(headStart);
      if (!hasBegunBoth) void (signal.aborted ? settle(null) : run(relayed));
      hasBegunBoth = true;
    }

    function settle(outcome: Link | Failure | null): void {
      if (!outcome || typeof outcome === 'string') {
        if (failures.push(outcome) === 2) resolve(failures);
      } else if (signal.aborted) {
        outcome.close();
        settle(null);
      } else {
        resolve(outcome);
        stopping.abort();
      }
    }

    const run = (way: Way<Failure>): Promise<void> => way(signal, beginRelayed).then(settle);
    void run(direct).then(beginRelayed);
  });
}

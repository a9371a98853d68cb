// One name at several services. It is ours while no service gives it to another, and one has it for us.
import type { Registration } from '../room/platform/link';
import { within } from './calls/timing';

/** How long a service that has answered waits for the others, whose word then counts later. */
const STRAGGLER_MS = 1500;

/** Null if the service does not answer. */
export type Claimer = (lost: () => void) => Promise<Registration | 'taken' | null>;

export async function claimAtAll(
  claimers: Claimer[],
  lost: () => void,
): Promise<Registration | 'taken' | null> {
  const held = new Map<Claimer, Registration>();
  const asking = new Set<Claimer>();
  let state: 'claiming' | 'claimed' | 'over' = 'claiming';
  let isTaken = false;

  async function claimAt(claimer: Claimer): Promise<boolean> {
    asking.add(claimer);
    const outcome = await claimer(() => {
      if (!held.delete(claimer) || held.size > 0 || state !== 'claimed') return;
      close();
      lost();
    });
    asking.delete(claimer);
    if (outcome === 'taken') isTaken = true;
    else if (state === 'over') outcome?.close();
    else if (outcome) held.set(claimer, outcome);
    return outcome !== null;
  }

  function close(): void {
    state = 'over';
    for (const registration of held.values()) registration.close();
    held.clear();
  }

  /** Also goes back to a service that was down. */
  async function holds(): Promise<boolean> {
    const answers = await Promise.all([...held.values()].map((one) => one.holds()));
    if (state === 'over' || isTaken || answers.includes(false)) return false;
    for (const one of claimers) if (!held.has(one) && !asking.has(one)) void claimAt(one);
    return true;
  }

  const claims = claimers.map(claimAt);
  const all = Promise.all(claims);
  await Promise.race(
    claims.map(async (claim) => ((await claim) ? within(STRAGGLER_MS, all, null) : all)),
  );
  if (isTaken || held.size === 0) {
    close();
    return isTaken ? 'taken' : null;
  }
  state = 'claimed';
  return { holds, close };
}

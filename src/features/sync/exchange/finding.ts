// How two devices get a link through the broker: by a code, or by the secret of an earlier meeting.
import {
  lacksBroker,
  type BrokerFailure,
  type DialFailure,
  type Link,
} from '../../../room/platform/link';
import type { Platform } from '../../../room/platform';
import { derive, randomHex } from '../../../room/protocol/secrets';
import { drawSyncCode, SYNC_CODE_LENGTH } from './code';
import type { Role } from './handshake';
import { SyncError } from './problem';
import { keepTrying, unlessAborted } from './waiting';

export type Surroundings = Pick<Platform, 'clock' | 'network' | 'randomBytes'>;

/** The name at the broker, which no room code can equal. */
const listingOf = (name: string): string => `sync-${name}`;

const closeIfOpen = (outcome: string | { close(): void }): void =>
  void (typeof outcome === 'object' && outcome.close());

/** Gives the link to the first caller. Null if the broker was lost, as it is when a phone switches apps. */
async function waitForCall(
  { network }: Surroundings,
  [name, token]: [name: string, token: string],
  signal: AbortSignal,
  onListed?: () => void,
): Promise<Link | 'taken' | null> {
  let settle: ((link: Link | null) => void) | null;
  const call = new Promise<Link | null>((resolve) => (settle = resolve));
  const arrive = (link: Link | null): void => {
    if (settle && !signal.aborted) settle(link);
    else link?.close();
    settle = null;
  };
  const registering = network.register(listingOf(name), token, {
    link: arrive,
    lost: () => arrive(null),
  });
  const registration = await unlessAborted(registering, signal, closeIfOpen);
  if (registration === 'taken') return registration;
  if (lacksBroker(registration)) throw new SyncError(registration);
  onListed?.();
  return unlessAborted(call, signal, (late) => late?.close()).finally(() => registration.close());
}

async function call(
  { network }: Surroundings,
  name: string,
  signal: AbortSignal,
): Promise<Link | Exclude<DialFailure, BrokerFailure>> {
  const outcome = await unlessAborted(network.dial(listingOf(name)), signal, closeIfOpen);
  if (lacksBroker(outcome)) throw new SyncError(outcome);
  return outcome;
}

/** A code takes one call, so that nobody gets a second guess at the check words. */
export function linkByOwnCode(
  surroundings: Surroundings,
  signal: AbortSignal,
  show: (code: string) => void,
): Promise<Link> {
  const token = randomHex(surroundings);
  let kept: string | null = null;
  return keepTrying(surroundings, signal, async () => {
    const code = (kept ??= drawSyncCode(surroundings.randomBytes(SYNC_CODE_LENGTH)));
    const link = await waitForCall(surroundings, [code, token], signal, () => show(code));
    return link === 'taken' ? (kept = null) : link;
  });
}

export async function linkByCode(
  surroundings: Surroundings,
  code: string,
  signal: AbortSignal,
): Promise<Link> {
  const link = await call(surroundings, code, signal);
  if (typeof link === 'object') return link;
  throw new SyncError(link === 'no-room' ? 'unknown-code' : link);
}

/** Waits for a device that this one has met. Each keeps the role that it had then. */
export function linkBySecret(
  surroundings: Surroundings,
  { secret, role }: { secret: string; role: Role },
  signal: AbortSignal,
): Promise<Link> {
  const name = derive(secret, 'listing').slice(0, 24);
  // Always the same, so that it replaces a listing of ours that lingers.
  const token = derive(secret, 'token').slice(0, 32);
  let misses = 0;
  return keepTrying(surroundings, signal, async () => {
    const link = await (role === 'caller'
      ? call(surroundings, name, signal)
      : waitForCall(surroundings, [name, token], signal));
    if (link === 'no-route') throw new SyncError(link);
    // A single miss may be an old listing, which the other device is about to replace.
    misses = link === 'unreachable' ? misses + 1 : 0;
    if (misses > 1) throw new SyncError('unreachable');
    return typeof link === 'string' ? null : link;
  });
}

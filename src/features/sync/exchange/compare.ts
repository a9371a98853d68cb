// Finds the records that the other device lacks, or has in another state. Nothing is remembered
// from one sync to the next, so a third device, a restored backup or a broken link cannot mislead it.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { FNV_START, mixHash } from '../../../engine';
import { SyncError } from './problem';
import type { Wire } from './wire';

const BUCKETS = 1024;
const DIGESTS_PER_MESSAGE = 50_000;

interface Entry<Copy> {
  copy: Copy;
  /** Its fingerprint. */
  state: string;
}

const encoder = new TextEncoder();
const digestOf = (text: string): string => bytesToHex(sha256(encoder.encode(text)).subarray(0, 8));

/** By key alone, so that a record stays in its bucket when it changes. */
function bucketOf(key: string): number {
  let hash = FNV_START;
  for (let at = 0; at < key.length; at++) hash = mixHash(hash, key.charCodeAt(at));
  return (hash >>> 16) % BUCKETS;
}

function digestOfBucket(entries: Entry<unknown>[]): string {
  const states = entries.map(({ state }) => state);
  return states.length > 0 ? digestOf(states.sort().join(' ')) : '';
}

async function swapDigests(wire: Wire, digests: string[]): Promise<Set<string>> {
  for (let at = 0, isLast = false; !isLast; at += DIGESTS_PER_MESSAGE) {
    isLast = at + DIGESTS_PER_MESSAGE >= digests.length;
    wire.send({ t: 'holdings', digests: digests.slice(at, at + DIGESTS_PER_MESSAGE), isLast });
  }
  const held = new Set<string>();
  for (;;) {
    const message = await wire.next('holdings');
    for (const digest of message.digests) held.add(digest);
    if (message.isLast) return held;
  }
}

/** Both devices call it at once. Each gets those of its own copies that it should send. */
export async function findCopiesToSend<Copy extends { key: string }>(
  wire: Wire,
  copies: Copy[],
  fingerprint: (copy: Copy) => string,
): Promise<Copy[]> {
  const buckets = Array.from({ length: BUCKETS }, (): Entry<Copy>[] => []);
  for (const copy of copies) buckets[bucketOf(copy.key)]!.push({ copy, state: fingerprint(copy) });
  const own = buckets.map(digestOfBucket);
  wire.send({ t: 'buckets', digests: own });
  const other = (await wire.next('buckets')).digests;
  if (other.length !== BUCKETS) throw new SyncError('garbled');

  // A bucket that is empty there goes whole, with no need to list it.
  const unknown = buckets.filter((_, at) => other[at] === '').flat();
  const differing = buckets.filter((_, at) => other[at] !== '' && other[at] !== own[at]).flat();
  const digests = differing.map(({ state }) => digestOf(state));
  const held = await swapDigests(wire, digests);
  const toSend = new Set(
    [...unknown, ...differing.filter((_, at) => !held.has(digests[at]!))].map(({ copy }) => copy),
  );
  // In the order in which they were read, which a database writes fastest.
  return copies.filter((copy) => toSend.has(copy));
}

/** Both devices call it at once. Each gets those of its files that the other lacks and has a use for. */
export async function findFilesToSend(
  wire: Wire,
  held: Iterable<string>,
  neededOf: (offered: ReadonlySet<string>) => Promise<string[]>,
): Promise<string[]> {
  const copies = [...held].map((key) => ({ key }));
  const spare = (await findCopiesToSend(wire, copies, ({ key }) => key)).map(({ key }) => key);
  const offered = await swapDigests(wire, spare);
  const wanted = await swapDigests(wire, offered.size > 0 ? await neededOf(offered) : []);
  return spare.filter((id) => wanted.has(id));
}

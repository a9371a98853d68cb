// Key agreement with a commitment. The caller is bound to its key before it sees the callee's, and
// the callee shows its key before it sees the caller's. So someone in the middle cannot search for
// keys that give both devices the same check words: they get one guess.
import { x25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Platform } from '../../../room/platform';
import { derive } from '../../../room/protocol/secrets';
import { checkWords } from './check-words';
import { PROTOCOL } from './protocol';
import { SyncError } from './problem';
import type { Wire } from './wire';

export type Role = 'caller' | 'callee';
/** The version of each shelf that travels, by its name. */
export type Formats = Record<string, number>;

export interface Agreement {
  words: string[];
  /** The two devices recognise each other by this the next time. */
  secret: string;
}

export const commitTo = (key: string): string => derive(key, 'sync-commitment');

const isAhead = (one: Formats, other: Formats): boolean =>
  Object.entries(one).some(([shelf, version]) => version > (other[shelf] ?? 0));

/** Shelves depend on each other, as reports do on erased pupils, so all must match or none travels. */
export async function compareReleases(wire: Wire, formats: Formats): Promise<void> {
  wire.sendOpen({ t: 'sync', protocol: PROTOCOL, formats });
  const other = await wire.next('sync');
  if (other.protocol !== PROTOCOL)
    throw new SyncError(other.protocol > PROTOCOL ? 'update-here' : 'update-there');
  if (isAhead(other.formats, formats)) throw new SyncError('update-here');
  if (isAhead(formats, other.formats)) throw new SyncError('update-there');
}

async function swapKeys(wire: Wire, role: Role, key: string): Promise<string> {
  if (role === 'caller') {
    wire.sendOpen({ t: 'commitment', hash: commitTo(key) });
    const other = await wire.next('key');
    wire.sendOpen({ t: 'key', key });
    return other.key;
  }
  const { hash } = await wire.next('commitment');
  wire.sendOpen({ t: 'key', key });
  const other = await wire.next('key');
  if (commitTo(other.key) !== hash) throw new SyncError('garbled');
  return other.key;
}

/** Gives the wire its keys. With the `secret` of an earlier meeting, only that device gets the same. */
export async function agreeOnKeys(
  wire: Wire,
  role: Role,
  entropy: Pick<Platform, 'randomBytes'>,
  secret = '',
): Promise<Agreement> {
  const privateKey = entropy.randomBytes(32);
  const own = bytesToHex(x25519.getPublicKey(privateKey));
  const other = await swapKeys(wire, role, own);
  let shared: string;
  try {
    shared = bytesToHex(x25519.getSharedSecret(privateKey, hexToBytes(other)));
  } catch {
    // A key of low order, which would fix the result.
    throw new SyncError('garbled');
  }
  const inOrder = role === 'caller' ? [own, other] : [other, own];
  const root = derive(shared, 'sync', PROTOCOL, ...inOrder, secret);
  wire.useKeys({
    sending: derive(root, role),
    receiving: derive(root, role === 'caller' ? 'callee' : 'caller'),
  });
  return { words: checkWords(derive(root, 'words')), secret: derive(root, 'next time') };
}

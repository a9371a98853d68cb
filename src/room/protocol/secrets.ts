// Noble's code instead of crypto.subtle, which a page on a plain-http LAN address does not get.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';
import type { Platform } from '../platform';
import { decodeJson, encodeJson } from './json';

type Entropy = Pick<Platform, 'randomBytes'>;

const NONCE_BYTES = 24;
/** Sealed data is padded to a multiple of this, so that its length says little about it. */
const BLOCK_BYTES = 256;

export const randomHex = (entropy: Entropy, bytes = 16): string =>
  bytesToHex(entropy.randomBytes(bytes));

export const randomWord = (entropy: Entropy): number => parseInt(randomHex(entropy, 4), 16);

const hash = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** A value that only those who know `key` can work out. */
export const derive = (key: string, ...purpose: (string | number)[]): string =>
  bytesToHex(hmac(sha256, utf8ToBytes(key), utf8ToBytes(purpose.join(':'))));

/** Lets anyone check a device's secret, and nobody work it out. */
export const labelOf = (secret: string): string => hash(hash(secret)).slice(0, 32);

/** A point on a secret line. Any two points give the line, and one gives nothing (Shamir, 2 of n). */
export interface Share {
  x: number;
  y: string;
}

/** The key that follows from `seed`, and its share for each number. */
export function splitKey(seed: string): { key: string; shareFor(x: number): Share } {
  const number = (purpose: string): bigint => BigInt(`0x${derive(seed, purpose)}`);
  const [start, slope] = [number('start'), number('slope')];
  return {
    key: hash(start.toString(16)),
    shareFor: (x) => ({ x, y: (start + slope * BigInt(x + 1)).toString(16) }),
  };
}

/** For two shares with different numbers. */
export function joinKey(a: Share, b: Share): string {
  const [ya, yb] = [BigInt(`0x${a.y}`), BigInt(`0x${b.y}`)];
  const slope = (yb - ya) / BigInt(b.x - a.x);
  return hash((ya - slope * BigInt(a.x + 1)).toString(16));
}

/** Compresses and encrypts a JSON value. */
export function seal(entropy: Entropy, key: string, value: unknown): Uint8Array {
  const json = encodeJson(value);
  // A deflate stream marks its own end, so the padding needs no length.
  const packed = deflateSync(json, { level: json.length < BLOCK_BYTES ? 0 : 6 });
  const padded = new Uint8Array(Math.ceil(packed.length / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set(packed);
  const nonce = entropy.randomBytes(NONCE_BYTES);
  return concatBytes(nonce, xchacha20poly1305(hexToBytes(key), nonce).encrypt(padded));
}

/** Throws for a wrong key or altered bytes. */
export function unseal(key: string, sealed: Uint8Array): unknown {
  const cipher = xchacha20poly1305(hexToBytes(key), sealed.subarray(0, NONCE_BYTES));
  return decodeJson(inflateSync(cipher.decrypt(sealed.slice(NONCE_BYTES))));
}

export const passwordHash = (room: { secret: string }, password: string): string =>
  derive(room.secret, 'password', password.normalize('NFC'));

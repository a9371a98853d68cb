// Noble's code instead of crypto.subtle, which a page on a plain-http LAN address does not get.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { decodeJson, encodeJson } from './channel';
import type { Platform } from './platform';

type Entropy = Pick<Platform, 'randomBytes'>;

const NONCE_BYTES = 24;
/** Sealed data is padded with spaces, so that its length says little about it. */
const BLOCK_BYTES = 256;

export const randomHex = (entropy: Entropy, bytes = 16): string =>
  bytesToHex(entropy.randomBytes(bytes));

export const randomWord = (entropy: Entropy): number => parseInt(randomHex(entropy, 4), 16);

export const hash = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** A value that only holders of `key` can work out. */
export const derive = (key: string, ...purpose: (string | number)[]): string =>
  bytesToHex(hmac(sha256, utf8ToBytes(key), utf8ToBytes(purpose.join(':'))));

/** Names a credential to a host that already has it, and tells nobody else anything. */
export const labelOf = (credential: string): string => hash(credential).slice(0, 32);

export function seal(entropy: Entropy, key: string, value: unknown): Uint8Array {
  const json = encodeJson(value);
  const padded = new Uint8Array(Math.ceil(json.length / BLOCK_BYTES) * BLOCK_BYTES).fill(0x20);
  padded.set(json);
  const nonce = entropy.randomBytes(NONCE_BYTES);
  return concatBytes(nonce, xchacha20poly1305(hexToBytes(key), nonce).encrypt(padded));
}

/** Null for a wrong key or altered bytes. */
export function unseal(key: string, sealed: Uint8Array): unknown {
  try {
    const cipher = xchacha20poly1305(hexToBytes(key), sealed.subarray(0, NONCE_BYTES));
    return decodeJson(cipher.decrypt(sealed.slice(NONCE_BYTES)));
  } catch {
    return null;
  }
}

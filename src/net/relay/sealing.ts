// Noble's code instead of crypto.subtle, which a page on a plain-http LAN address does not get.
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Link } from '../../room/platform/link';
import { Inbox } from '../../room/platform/pipe';

export const KEY_BYTES = 32;
const NONCE_BYTES = 12;

export type Side = 'caller' | 'callee';

export interface Keys {
  publicKey: Uint8Array;
  /** Null if the other side's key is none, or one that would fix the result. */
  seal(link: Link, theirs: Uint8Array): Link | null;
}

/** Keys for one link to `name`. */
export function newKeys(side: Side, name: string): Keys {
  const secretKey = x25519.utils.randomSecretKey();
  // `keygen` would first build a table, which takes as long as sixteen keys made this way.
  const publicKey = x25519.scalarMult(secretKey, x25519.GuBytes);

  function derive(theirs: Uint8Array): [sending: Uint8Array, receiving: Uint8Array] {
    const both = side === 'caller' ? [publicKey, theirs] : [theirs, publicKey];
    const shared = x25519.getSharedSecret(secretKey, theirs);
    const keyOf = (sender: Side): Uint8Array =>
      hkdf(sha256, shared, concatBytes(...both), utf8ToBytes(`relay:${sender}:${name}`), KEY_BYTES);
    return [keyOf(side), keyOf(side === 'caller' ? 'callee' : 'caller')];
  }

  return {
    publicKey,
    seal(link, theirs) {
      let keys;
      try {
        keys = derive(theirs);
      } catch {
        return null;
      }
      return sealed(link, ...keys);
    },
  };
}

/** Each frame's nonce is its number, so one that is left out, repeated or moved cannot be opened. */
function ciphers(key: Uint8Array): () => ReturnType<typeof chacha20poly1305> {
  let count = 0n;
  return () => {
    const nonce = new Uint8Array(NONCE_BYTES);
    new DataView(nonce.buffer).setBigUint64(4, count++);
    return chacha20poly1305(key, nonce);
  };
}

function sealed(link: Link, sendingKey: Uint8Array, receivingKey: Uint8Array): Link {
  const [sending, receiving] = [ciphers(sendingKey), ciphers(receivingKey)];
  const inbox = new Inbox();

  function open(frame: Uint8Array): Uint8Array | null {
    try {
      return receiving().decrypt(frame);
    } catch {
      link.close();
      return null;
    }
  }

  link.listen({ frame: (frame) => inbox.receive(open(frame)), closed: () => inbox.receive(null) });
  return {
    send: (frame) => link.send(sending().encrypt(frame)),
    backlog: () => link.backlog(),
    listen: (listener) => inbox.listen(listener),
    close() {
      inbox.open = false;
      link.close();
    },
  };
}

// A host compresses its long messages, such as the results of a crowd.
import { equalBytes } from '@noble/ciphers/utils.js';
import { deflateSync, inflateSync } from 'fflate';
import { MAX_FRAME_BYTES } from '../platform/link';
import { Kind } from './channel';
import { decodeJson, encodeJson } from './json';

/** A shorter one is hardly more than one packet, and a longer one would not fit a frame. */
const [SHORTEST, LONGEST] = [2000, 100_000];

/** Most of what is long goes to everyone alike, so the latest is remembered. */
export class Packer {
  private latest: { json: Uint8Array; packed: Uint8Array } | null = null;

  /** Gives the kind of frame, and its bytes. */
  pack(message: unknown): [kind: number, bytes: Uint8Array] {
    const json = encodeJson(message);
    if (json.length < SHORTEST || json.length > LONGEST) return [Kind.json, json];
    if (!this.latest || !equalBytes(json, this.latest.json))
      this.latest = { json, packed: deflateSync(json, { level: 1 }) };
    const { packed } = this.latest;
    return packed.length < MAX_FRAME_BYTES ? [Kind.packed, packed] : [Kind.json, json];
  }
}

/** Null for bytes that `pack` cannot have written. One frame cannot swell beyond 17 MB. */
export function unpack(bytes: Uint8Array): unknown {
  try {
    return bytes.length < MAX_FRAME_BYTES ? decodeJson(inflateSync(bytes)) : null;
  } catch {
    return null;
  }
}

// A list, or a pupil's progress on it, as text that fits in a link.
import { concatBytes } from '@noble/hashes/utils.js';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { fnvHash } from '../../../engine';
import type { Progress, SharedList } from '../../../words/lists/homework';
import { MAX_LIST_BYTES } from '../../../words/list';

/** A list with pictures or recordings has the second, of which an older release says that it is newer. */
const FORMATS = ['1', '2'] as const;
const CHECK_BYTES = 4;
/** The largest list, with JSON's quotes and commas. */
const MAX_UNPACKED_BYTES = MAX_LIST_BYTES + 1_000_000;
/** Browsers open addresses of up to 2 MB. */
const MAX_PACKED_LENGTH = 1_900_000;
/** A longer link makes a QR code too fine for a projector. */
export const MAX_SCANNED_LENGTH = 1250;
/** Google Classroom takes no longer link. */
export const MAX_PASTED_LENGTH = 2000;
/** WhatsApp takes 65,536 characters. Photos and recordings make no link's data longer than this. */
export const MAX_MESSAGED_LENGTH = 60_000;
/** Deflate grows a thousandfold at most, so a step this small stays within a megabyte. */
const STEP_BYTES = 1000;

export type LinkProblem = 'damaged' | 'too-large' | 'newer';

const checkOf = (bytes: Uint8Array): Uint8Array => {
  const hash = fnvHash(bytes);
  return Uint8Array.of(hash >>> 24, hash >>> 16, hash >>> 8, hash);
};

/** The format's digit, then in base64url a checksum and the deflated JSON. Null past the limits. */
export function pack(value: SharedList | Progress, hasMedia = false): string | null {
  const json = strToU8(JSON.stringify(value));
  if (json.length > MAX_UNPACKED_BYTES) return null;
  const body = deflateSync(json, { level: 9 });
  const base64 = btoa(strFromU8(concatBytes(checkOf(body), body), true));
  const packed =
    FORMATS[hasMedia ? 1 : 0] + base64.replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_');
  return packed.length > MAX_PACKED_LENGTH ? null : packed;
}

function inflateWithinLimit(body: Uint8Array): Uint8Array | null {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  for (let at = 0; at < body.length && size <= MAX_UNPACKED_BYTES; at += STEP_BYTES)
    stream.push(body.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= body.length);
  return size > MAX_UNPACKED_BYTES ? null : concatBytes(...parts);
}

export function unpack<T extends object>(
  schema: v.GenericSchema<unknown, T>,
  packed: string,
): T | LinkProblem {
  if (packed.length > MAX_PACKED_LENGTH) return 'too-large';
  try {
    const bytes = strToU8(atob(packed.slice(1).replace(/-/g, '+').replace(/_/g, '/')), true);
    const body = bytes.subarray(CHECK_BYTES);
    if (checkOf(body).some((byte, at) => byte !== bytes[at])) return 'damaged';
    if (packed[0]! > FORMATS[1]) return 'newer';
    if (packed[0]! < FORMATS[0]) return 'damaged';
    const json = inflateWithinLimit(body);
    if (!json) return 'too-large';
    const read = v.safeParse(schema, JSON.parse(strFromU8(json)), { abortEarly: true });
    if (read.success) return read.output;
    return read.issues[0].type === 'max_length' ? 'too-large' : 'damaged';
  } catch {
    return 'damaged';
  }
}

// A real-time view's bytes, behind the acknowledgement and the heartbeat that ride on it.
import type { ToGuest } from './messages';

export type Beat = Extract<ToGuest, { t: 'beat' }>;

export interface Tick {
  /** How many more requests are done than the last acknowledgement on this link said. */
  done: number;
  beat: Beat | null;
  view: Uint8Array;
}

/** The first byte has `done`, and this bit if a heartbeat follows. */
const HAS_BEAT = 0x80;
export const MAX_DONE = HAS_BEAT - 1;
/** Its number, its game time and the round trip. */
const BEAT_BYTES = 1 + 4 + 2;

export function packTick({ done, beat, view }: Tick): Uint8Array {
  const viewAt = beat ? 1 + BEAT_BYTES : 1;
  const bytes = new Uint8Array(viewAt + view.length);
  bytes[0] = done | (beat ? HAS_BEAT : 0);
  bytes.set(view, viewAt);
  if (!beat) return bytes;
  const fields = new DataView(bytes.buffer);
  fields.setUint8(1, beat.n);
  fields.setUint32(2, beat.now);
  fields.setUint16(6, Math.min(beat.rtt, 0xffff));
  return bytes;
}

/** Too few bytes leave no view, which a codec refuses. */
export function unpackTick(bytes: Uint8Array): Tick {
  const head = bytes[0] ?? 0;
  const done = head & MAX_DONE;
  if (!(head & HAS_BEAT) || bytes.length <= BEAT_BYTES)
    return { done, beat: null, view: bytes.subarray(head & HAS_BEAT ? bytes.length : 1) };
  const fields = new DataView(bytes.buffer, bytes.byteOffset);
  const [n, now, rtt] = [fields.getUint8(1), fields.getUint32(2), fields.getUint16(6)];
  return { done, beat: { t: 'beat', n, now, rtt }, view: bytes.subarray(1 + BEAT_BYTES) };
}

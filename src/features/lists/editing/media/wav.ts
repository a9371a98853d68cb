import { MAX_RECORDING_SECONDS } from '../../../../words/media';

/** Enough for speech, at 32 kB a second. */
export const WAV_RATE = 16_000;
const HEADER_BYTES = 44;
/** A muted microphone stays below this. */
const SILENT = 0.002;
/** Kept before the first sound and after the last, for a soft consonant. */
const MARGIN = WAV_RATE / 4;

/** 16 bits and one channel, without the silence at both ends. Null if there is only silence. */
export function wavOf(all: Float32Array): Uint8Array | null {
  const peak = all.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < SILENT) return null;
  const isHeard = (sample: number): boolean => Math.abs(sample) > peak / 50;
  const samples = all
    .subarray(Math.max(0, all.findIndex(isHeard) - MARGIN), all.findLastIndex(isHeard) + MARGIN)
    .subarray(0, MAX_RECORDING_SECONDS * WAV_RATE);

  const bytes = new Uint8Array(HEADER_BYTES + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode(`RIFF....WAVEfmt ${'.'.repeat(20)}data`));
  view.setUint32(4, bytes.length - 8, true);
  // The format's length, PCM in one channel, samples and bytes a second, 2 bytes of 16 bits.
  [16, 0x1_0001, WAV_RATE, 2 * WAV_RATE, 0x10_0002].forEach((field, at) =>
    view.setUint32(16 + 4 * at, field, true),
  );
  view.setUint32(40, 2 * samples.length, true);
  samples.forEach((sample, at) =>
    view.setInt16(HEADER_BYTES + 2 * at, (0x7fff * sample) / Math.max(1, peak), true),
  );
  return bytes;
}

import { MAX_SOUND_BYTES, type MediaFile, type MediaProblem, type SOUND_TYPES } from './media';

/** How each kind of file begins. A file's name and stated type are often wrong. */
const SIGNATURES: [(typeof SOUND_TYPES)[number], RegExp][] = [
  ['audio/mpeg', /^(ID3|\xff[\xe2-\xe7\xf2-\xf7\xfa-\xff])/],
  // HEIC and AVIF pictures come in the same container.
  ['audio/mp4', /^.{4}ftyp(?!hei|hev|mif|msf|avi)/s],
  ['audio/ogg', /^OggS/],
  ['audio/wav', /^RIFF.{4}WAVE/s],
  ['audio/webm', /^.E\xdf\xa3/s],
];

/** A recording is kept as it is, if it is small enough and of a kind that browsers play. */
export function readSound(bytes: Uint8Array): MediaFile | MediaProblem {
  if (bytes.length > MAX_SOUND_BYTES) return 'too-large';
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const type = SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
  return type ? { type, bytes } : 'unreadable';
}

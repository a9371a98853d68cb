// What a photo or a recording is known by, and whether it is what it says.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { MAX_PHOTO_BYTES, type FileId, type MediaFile } from './media';
import { readSound } from './read-sound';

export const idOfFile = (bytes: Uint8Array): FileId => bytesToHex(sha256(bytes).subarray(0, 16));

const PHOTO_SIGNATURES: Partial<Record<MediaFile['type'], RegExp>> = {
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/png': /^\x89PNG/,
};

/** True if it begins as its type does, and keeps to that type's limit. */
export function isValidFile({ type, bytes }: MediaFile): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (PHOTO_SIGNATURES[type]?.test(start)) return bytes.length <= MAX_PHOTO_BYTES;
  const sound = readSound(bytes);
  return typeof sound !== 'string' && sound.type === type;
}

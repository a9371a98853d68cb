// A file travels sealed under its own id, so a device can hold it before it may see it. A view
// names the id when its question is asked. Until then the file is known only by a tag.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { derive } from '../../../room/protocol/secrets';
import { idOfFile } from '../../../words/file-id';
import { FileTypeSchema, type FileId, type MediaFile } from '../../../words/media';

export type Tag = string;

const TAG_BYTES = 8;
const TYPES = FileTypeSchema.options;
/** A key seals only the bytes that it follows from, so the nonce need not change. */
const NONCE = new Uint8Array(24);

export const tagOf = (id: FileId): Tag => derive(id, 'tag').slice(0, 2 * TAG_BYTES);
export const tagOn = (sealed: Uint8Array): Tag => bytesToHex(sealed.subarray(0, TAG_BYTES));

const cipherFor = (id: FileId): ReturnType<typeof xchacha20poly1305> =>
  xchacha20poly1305(hexToBytes(derive(id, 'key')), NONCE);

export const sealFile = (id: FileId, { type, bytes }: MediaFile): Uint8Array =>
  concatBytes(
    hexToBytes(tagOf(id)),
    Uint8Array.of(TYPES.indexOf(type)),
    cipherFor(id).encrypt(bytes),
  );

/** Undefined unless it is the file with that id. */
export function openFile(id: FileId, sealed: Uint8Array): MediaFile | undefined {
  const type = TYPES[sealed[TAG_BYTES]!];
  try {
    const bytes = cipherFor(id).decrypt(sealed.slice(TAG_BYTES + 1));
    return type && idOfFile(bytes) === id ? { type, bytes } : undefined;
  } catch {
    return undefined;
  }
}

// Photos and recordings, each stored once under its hash.
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { idOfFile } from '../words/file-id';
import { FileTypeSchema, type FileId, type MediaFile } from '../words/media';
import { defineShelf } from './shelf';

export const files = defineShelf({
  name: 'files',
  version: 1,
  schema: v.object({ type: FileTypeSchema, data: v.string() }),
  isUnseen: true,
  leavesNoMark: true,
});

/** Stores them before the list that names them. Resolves to true once all are on disk. */
export async function storeFiles(all: readonly MediaFile[]): Promise<boolean> {
  const saved = all.map(({ type, bytes }) =>
    files.put(idOfFile(bytes), { type, data: base64.encode(bytes) }),
  );
  return (await Promise.all(saved)).every(Boolean);
}

export async function readFile(id: FileId): Promise<MediaFile | undefined> {
  const stored = await files.atHand.value(id);
  return stored && { type: stored.type, bytes: base64.decode(stored.data) };
}

// What is said about files. The files themselves go as bulk, in either direction.
import * as v from 'valibot';
import { FileIdSchema } from '../../../words/media';

/** So many of a list's files are offered ahead of need, pictures first. */
export const MAX_FILES_AHEAD = 300;

const Tag = v.pipe(v.string(), v.maxLength(16));
const Tags = v.pipe(v.array(Tag), v.maxLength(MAX_FILES_AHEAD));

export const FromHostSchema = v.variant('t', [
  /** On every new link and for every new list, if that has files. */
  v.object({ t: v.literal('files'), tags: Tags }),
  /** The host has no files of its own. It asks its own device for them, and then the owner's. */
  v.object({ t: v.literal('give-file'), id: FileIdSchema }),
  v.object({ t: v.literal('no-file'), tag: Tag }),
]);
export type FromHost = v.InferOutput<typeof FromHostSchema>;

export const FromGuestSchema = v.variant('t', [
  /** Those on offer that the device lacks. */
  v.object({ t: v.literal('want-files'), tags: Tags }),
  /** A screen is waiting for it. */
  v.object({ t: v.literal('need-file'), tag: Tag }),
  v.object({ t: v.literal('lack-file'), tag: Tag }),
]);
export type FromGuest = v.InferOutput<typeof FromGuestSchema>;

// The picture and the recording that a side of a row can have.
import * as v from 'valibot';
import { AnyPictureSchema } from '../pixels/schema';

/** A photo is scaled down until its longer side is no more than this. */
export const PHOTO_SIDE = 480;
/** Of a photo as it is stored. Most are far smaller. */
export const MAX_PHOTO_BYTES = 100_000;
/** Of a picture as it is picked. A phone's camera gives 2 to 15 MB, and 12 to 108 megapixels. */
export const MAX_SOURCE_BYTES = 50_000_000;
export const MAX_SOURCE_PIXELS = 120_000_000;
export const MAX_SOUND_BYTES = 1_000_000;
/** Of all the photos and recordings of one list. `isWithinFileLimit` checks it. */
export const MAX_LIST_FILE_BYTES = 300_000_000;
/** From the microphone. As a WAV file, it still fits `MAX_SOUND_BYTES`. */
export const MAX_RECORDING_SECONDS = 30;
/** The longest emoji, a kiss of two skin tones, has 15 units. */
const MAX_EMOJI_LENGTH = 32;

export const PHOTO_TYPES = ['image/webp', 'image/jpeg', 'image/png'] as const;
export const SOUND_TYPES = [
  'audio/mpeg',
  'audio/mp4',
  'audio/ogg',
  'audio/wav',
  'audio/webm',
] as const;
export const FileTypeSchema = v.picklist([...PHOTO_TYPES, ...SOUND_TYPES]);

/** A photo or a recording. */
export interface MediaFile {
  type: v.InferOutput<typeof FileTypeSchema>;
  bytes: Uint8Array;
}

/** The first half of the SHA-256 of a file's bytes, in hex. */
export const FileIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export type FileId = string;

/** A sprite is held as its pixels, since its name would give the word away. */
export const WordPictureSchema = v.variant('kind', [
  v.object({ kind: v.literal('photo'), file: FileIdSchema }),
  v.object({ kind: v.literal('pixels'), pixels: AnyPictureSchema }),
  v.object({
    kind: v.literal('emoji'),
    emoji: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_EMOJI_LENGTH)),
  }),
]);
export type WordPicture = v.InferOutput<typeof WordPictureSchema>;

export const pictureKey = (picture: WordPicture): string => Object.values(picture).join();

export const MediaSchema = v.object({
  picture: v.optional(WordPictureSchema),
  sound: v.optional(FileIdSchema),
});
export type Media = v.InferOutput<typeof MediaSchema>;

export const filesOfMedia = ({ picture, sound }: Media = {}): FileId[] => [
  ...(picture?.kind === 'photo' ? [picture.file] : []),
  ...(sound ? [sound] : []),
];

/** Why a picture or a sound file was not taken. */
export type MediaProblem = 'too-large' | 'unreadable';

import * as v from 'valibot';
import { AnyPictureSchema } from '../../../pixels/schema';
import { keepOwnPicture } from '../../../storage/gallery';

const RecordSchema = v.array(
  v.object({ picture: AnyPictureSchema, title: v.object({ en: v.string(), de: v.string() }) }),
);

/** A mode's `keep`, for a record that lists the seat's own pictures with their titles. */
export async function keepPictures(record: unknown): Promise<void> {
  if (!v.is(RecordSchema, record)) return;
  for (const { picture, title } of record) await keepOwnPicture({ picture, title });
}

import * as v from 'valibot';
import { AnyPictureSchema } from '../../../pixels/schema';
import { keepOwnPicture } from '../../../storage/gallery';

const RecordSchema = v.array(
  v.object({ picture: AnyPictureSchema, title: v.object({ en: v.string(), de: v.string() }) }),
);

const IN_CLASS = { en: 'Drawn in class', de: 'Im Unterricht gemalt' };

/** A mode's `keep`, for a record that lists the seat's own pictures with their titles. */
export async function keepPictures(
  record: unknown,
  _matchId?: string,
  isOwnOnly = false,
): Promise<void> {
  if (!v.is(RecordSchema, record)) return;
  for (const { picture, title } of record) {
    // What a person wrote is the same in both languages.
    const mayBeAnothers = isOwnOnly && title.en === title.de;
    await keepOwnPicture({ picture, title: mayBeAnothers ? IN_CLASS : title });
  }
}

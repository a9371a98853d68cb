import * as v from 'valibot';
import { PhraseSchema } from '../../../engine';
import { AnyPictureSchema } from '../../../pixels/schema';
import { keepOwnPicture } from '../../../storage/gallery';

const RecordSchema = v.array(v.object({ picture: AnyPictureSchema, title: PhraseSchema }));

const IN_CLASS = { id: 'title:drawn-in-class' };

/** A mode's `keep`, for a record that lists the seat's own pictures with their titles. */
export async function keepPictures(
  record: unknown,
  _matchId?: string,
  isOwnOnly = false,
): Promise<void> {
  if (!v.is(RecordSchema, record)) return;
  for (const { picture, title } of record) {
    // Only the room's owner writes translations.
    const mayBeAnothers = isOwnOnly && 'text' in title && !title.translations;
    await keepOwnPicture({ picture, title: mayBeAnothers ? IN_CLASS : title });
  }
}

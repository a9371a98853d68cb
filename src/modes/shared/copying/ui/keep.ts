import * as v from 'valibot';
import { isValidPicture } from '../../../../pixels/submission';
import { keepOwnPicture } from '../../../../storage/gallery';
import { TitledSchema } from '../reference';

/** Puts a seat's record into the gallery. It comes from the host, so it is checked first. */
export async function keepPictures(record: unknown): Promise<void> {
  const parsed = v.safeParse(v.array(TitledSchema), record);
  if (!parsed.success) return;
  for (const artwork of parsed.output)
    if (isValidPicture(artwork.picture)) await keepOwnPicture(artwork);
}

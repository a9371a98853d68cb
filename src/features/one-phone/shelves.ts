import * as v from 'valibot';
import { defineShelfOnDevice } from '../../storage/shelf/basic-shelf';
import { NightSchema } from './night';
import { SavedPhoneSchema } from './turns/saving';

/** By mode, the match that is under way or on its last screen. */
export const matches = defineShelfOnDevice({
  name: 'together-matches',
  version: 1,
  schema: v.object({
    id: v.string(),
    /** The people's, by seat. Bots have the seats after them. */
    names: v.array(v.string()),
    phone: SavedPhoneSchema,
    isFinished: v.boolean(),
    playedAt: v.number(),
  }),
});

/** Apart from the match, since a word list is large and never changes. */
export const attachments = defineShelfOnDevice({
  name: 'together-attachments',
  version: 1,
  schema: v.unknown(),
});

export const TONIGHT = 'tonight';

export const nights = defineShelfOnDevice({
  name: 'together-night',
  version: 1,
  schema: NightSchema,
});

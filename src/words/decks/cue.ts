// What a question puts before the player, for each kind.
import * as v from 'valibot';
import { MediaSchema } from '../media';

const common = {
  /** Under `picture` and `listen` it is only for those who cannot see or hear, and may be empty. */
  prompt: v.string(),
  hint: v.string(),
  ...MediaSchema.entries,
};

export const CueSchema = v.variant('kind', [
  v.object({ ...common, kind: v.picklist(['translate', 'quiz', 'gap', 'picture']) }),
  /** A voice says `spoken`, unless there is a recording. */
  v.object({ ...common, kind: v.literal('listen'), spoken: v.string() }),
  v.object({ ...common, kind: v.literal('order'), tiles: v.array(v.string()) }),
]);
export type Cue = v.InferOutput<typeof CueSchema>;

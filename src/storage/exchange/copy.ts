import * as v from 'valibot';

/** Only the outside is checked here. A merge checks the rest, and counts what it cannot read. */
export const CopySchema = v.object({
  shelf: v.string(),
  key: v.string(),
  version: v.number(),
  value: v.optional(v.unknown()),
  history: v.optional(v.unknown()),
});
/** A record as it travels. Without a value, it is the mark of a deletion. */
export type Copy = v.InferOutput<typeof CopySchema>;

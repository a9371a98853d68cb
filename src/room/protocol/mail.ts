// What a host passes on to the room's owner and to nobody else.
import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';

export const LetterHeadSchema = v.variant('kind', [
  /** Its entries are a mode's `report`. */
  v.object({
    kind: v.literal('report'),
    classId: v.nullable(v.string()),
    mode: v.string(),
    /** Of the attached list, if one is played. */
    label: v.nullable(v.string()),
    /** Without the bots. */
    people: v.array(
      v.object({ seat: SeatIdSchema, name: v.string(), pupil: v.nullable(v.string()) }),
    ),
  }),
  /** Its one entry is what the pupil handed in. */
  v.object({
    kind: v.literal('homework'),
    classId: v.string(),
    pupil: v.string(),
    topic: v.string(),
  }),
]);
export type LetterHead = v.InferOutput<typeof LetterHeadSchema>;

export interface Letter {
  /** A report's is its match's. */
  id: string;
  head: LetterHead;
  entries: unknown[];
  /** It will not change again, and the host keeps it until the owner has said `filed`. */
  isFinal: boolean;
}

/** The entries from `from` on, of a letter that has `total` at present. */
export const letterPartEntries = {
  id: v.string(),
  head: v.optional(LetterHeadSchema),
  from: v.number(),
  entries: v.array(v.unknown()),
  total: v.number(),
  isFinal: v.boolean(),
};

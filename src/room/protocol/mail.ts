// What a host passes on to the device that opened the room, and to nobody else.
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { decodeJson, encodeJson } from './json';
import { CountSchema } from './term';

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
  /** It will not change again, and the host keeps it until the opener has said `filed`. */
  isFinal: boolean;
}

/** A final letter that the opener has not yet stored. Its entries are deflated, in hex. */
export const KeptLetterSchema = v.object({
  id: v.string(),
  head: LetterHeadSchema,
  packed: v.string(),
});
export type KeptLetter = v.InferOutput<typeof KeptLetterSchema>;

/** A report repeats each word for every table, which compression takes out of the checkpoint. */
export function packLetter({ id, head, entries }: Omit<Letter, 'isFinal'>): KeptLetter {
  return { id, head, packed: bytesToHex(deflateSync(encodeJson(entries), { level: 1 })) };
}

export function unpackLetter({ id, head, packed }: KeptLetter): Letter {
  const entries = decodeJson(inflateSync(hexToBytes(packed))) as unknown[];
  return { id, head, entries, isFinal: true };
}

/** What has changed in a letter that has `total` entries at present. */
export const letterPartEntries = {
  id: v.string(),
  head: v.optional(LetterHeadSchema),
  /** New and changed entries, by their place, in rising order. */
  changes: v.array(v.tuple([CountSchema, v.unknown()])),
  total: CountSchema,
  /** No further part follows for now. */
  isWhole: v.boolean(),
  isFinal: v.boolean(),
};

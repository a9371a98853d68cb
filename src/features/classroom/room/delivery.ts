// A delivery is a game's report or a pupil's homework. The host sends it to the room's opener alone.
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { SeatIdSchema } from '../../../engine';
import { decodeJson, encodeJson } from '../../../room/protocol/json';
import { CountSchema } from '../../../room/protocol/term';

export const DeliveryHeadSchema = v.variant('kind', [
  /** Its entries are a mode's `report`. */
  v.object({
    kind: v.literal('report'),
    classId: v.nullable(v.string()),
    mode: v.string(),
    /** Of the attached list, if one is played. */
    label: v.nullable(v.string()),
    /** Without the bots. Pupils who share a device have the same seat. */
    people: v.array(
      v.object({
        seat: SeatIdSchema,
        name: v.string(),
        pupil: v.nullable(v.string()),
        isShared: v.optional(v.boolean()),
        /** They left the seat when the report had so many entries. */
        until: v.optional(v.number()),
      }),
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
export type DeliveryHead = v.InferOutput<typeof DeliveryHeadSchema>;

export interface Delivery {
  /** A report's is its match's. */
  id: string;
  head: DeliveryHead;
  entries: unknown[];
  /** It will not change again, and the host keeps it until the opener has said `filed`. */
  isFinal: boolean;
}

/** A final delivery that the opener has not yet stored. Its entries are deflated, in hex. */
export const PackedDeliverySchema = v.object({
  id: v.string(),
  head: DeliveryHeadSchema,
  packed: v.string(),
});
export type PackedDelivery = v.InferOutput<typeof PackedDeliverySchema>;

/** A report repeats each word for every table, which compression takes out of the checkpoint. */
export function packDelivery({ id, head, entries }: Omit<Delivery, 'isFinal'>): PackedDelivery {
  return { id, head, packed: bytesToHex(deflateSync(encodeJson(entries), { level: 1 })) };
}

export function unpackDelivery({ id, head, packed }: PackedDelivery): Delivery {
  const entries = decodeJson(inflateSync(hexToBytes(packed))) as unknown[];
  return { id, head, entries, isFinal: true };
}

/** What has changed in a delivery that has `total` entries at present. */
export const DeliveryPartSchema = v.object({
  t: v.literal('delivery'),
  id: v.string(),
  head: v.optional(DeliveryHeadSchema),
  /** New and changed entries, by their place, in rising order. */
  changes: v.array(v.tuple([CountSchema, v.unknown()])),
  total: CountSchema,
  /** No further part follows for now. */
  isWhole: v.boolean(),
  isFinal: v.boolean(),
});
export type DeliveryPart = v.InferOutput<typeof DeliveryPartSchema>;

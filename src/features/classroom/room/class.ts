// The classroom's part of the room's data.
import * as v from 'valibot';
import type { ValuesOfFields } from '../../../room/model/feature';
import { RawNameSchema } from '../../../room/model/limits';
import type { Frozen } from '../../../room/model/room';
import { PackedDeliverySchema } from './delivery';

const ClassSchema = v.object({
  id: v.string(),
  name: v.string(),
  roster: v.array(v.object({ id: v.string(), name: RawNameSchema })),
  /** The ids of the teacher's lists, on which pupils hand in their progress. */
  lists: v.array(v.string()),
});
export type RoomClass = Frozen<v.InferOutput<typeof ClassSchema>>;

const FactorSchema = v.pipe(v.number(), v.minValue(1), v.maxValue(2));
/** The id of each pupil who has extra time, and what their time is multiplied by. */
export const FactorsSchema = v.array(v.tuple([v.string(), FactorSchema]));
export type Factors = v.InferOutput<typeof FactorsSchema>;

export const fields = {
  /** Set if a teacher has opened the room, whose device then hosts and owns it for good. */
  room: { class: v.optional(v.nullable(ClassSchema), null) },
  member: {
    /** Their id on the class's roster. */
    pupil: v.optional(v.nullable(v.string()), null),
    /** The ids of the further pupils who share the device with them. */
    sharers: v.optional(v.array(v.string()), []),
    /** Pupils who left this shared device in that match, when its report had `until` entries. */
    formerSharers: v.optional(
      v.array(v.object({ pupil: v.string(), match: v.string(), until: v.number() })),
      [],
    ),
    /** The teacher has let them play without being on the roster. */
    isAdmitted: v.optional(v.boolean(), false),
  },
  checkpoint: {
    /** The deliveries that the opener has yet to store, under the name that stored rooms have for them. */
    letters: v.optional(v.array(PackedDeliverySchema), []),
    extraTime: v.optional(FactorsSchema, []),
  },
};

declare module '../../../room/model/room' {
  interface RoomFields extends ValuesOfFields<typeof fields.room> {}
  interface MemberFields extends ValuesOfFields<typeof fields.member> {}
}
declare module '../../../room/failover/checkpoint' {
  interface CheckpointFields extends ValuesOfFields<typeof fields.checkpoint> {}
}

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

export const fields = {
  /** Set if a teacher has opened the room, whose device then hosts and owns it for good. */
  room: { class: v.optional(v.nullable(ClassSchema), null) },
  member: {
    /** Their id on the class's roster. */
    pupil: v.optional(v.nullable(v.string()), null),
    /** The ids of the further pupils who share the device with them. */
    sharers: v.optional(v.array(v.string()), []),
    /** The teacher has let them play without being on the roster. */
    isAdmitted: v.optional(v.boolean(), false),
  },
  /** The deliveries that the opener has yet to store, under the name that stored rooms have for them. */
  checkpoint: { letters: v.optional(v.array(PackedDeliverySchema), []) },
};

declare module '../../../room/model/room' {
  interface RoomFields extends ValuesOfFields<typeof fields.room> {}
  interface MemberFields extends ValuesOfFields<typeof fields.member> {}
}
declare module '../../../room/failover/checkpoint' {
  interface CheckpointFields extends ValuesOfFields<typeof fields.checkpoint> {}
}

// Whose phone this is. Its homework is that pupil's, whoever holds it in a lesson.
import * as v from 'valibot';
import type { RoomView } from '../../../room';
import { caseless } from '../../../text/fold';
import type { RoomClass } from '../room/class';
import { isShared } from '../room/pupils';
import { preference } from '../../../ui';

const EnrolmentsSchema = v.record(
  v.string(),
  v.object({
    pupil: v.string(),
    name: v.string(),
    /** The teacher has taken this name off the phone, or it was shared, so it asks again next time. */
    isInDoubt: v.optional(v.boolean()),
  }),
);
export type Enrolments = v.InferOutput<typeof EnrolmentsSchema>;

/** By class id, the pupil who owns this device. */
export const enrolments = preference<Enrolments>('pupil', {}, (value) =>
  v.is(EnrolmentsSchema, value),
);

const wordsOf = (name: string): string[] => caseless(name).split(/[\s,"]+/);

/** Whether picking this name makes the phone theirs: it is nobody's yet, or theirs in another class. */
export function mayClaim(
  all: Enrolments,
  { id, roster }: Pick<RoomClass, 'id' | 'roster'>,
  { name }: { name: string },
): boolean {
  if (roster.some((pupil) => pupil.id === all[id]?.pupil)) return false;
  const owners = Object.values(all);
  return (
    owners.length === 0 || owners.some((owner) => wordsOf(owner.name).includes(wordsOf(name)[0]!))
  );
}

/** In a class, whether anyone but its owner plays on this phone. */
export function isLent({ class: of, members }: RoomView, me: number | null): boolean {
  const mine = members.find(({ id }) => id === me);
  if (!of || !mine) return false;
  return isShared(mine) || enrolments.value[of.id]?.pupil !== (mine.pupil ?? undefined);
}

// What an earlier release stored about classmates on a pupil's phone, outside the room's own records.
import * as v from 'valibot';
import { podiumShelf } from '../../storage/gallery';
import { valuesOn } from '../../storage/shelf';
import { mutes } from '../../shell/session/mutes';

const DAY_MS = 24 * 60 * 60 * 1000;

const ClassRoomSchema = v.object({
  code: v.string(),
  members: v.array(v.object({ name: v.string() })),
});

/** Without the tag that tells namesakes apart. */
const bare = (shown: string): string => shown.replace(/#\d{4}$/, '');

/** A podium does not say where it was won. It is the lesson's if it is of that day and names only its members. */
export async function removeTraces(room: unknown, lastUsedAt: number): Promise<void> {
  if (!v.is(ClassRoomSchema, room)) return;
  if (mutes.value.code === room.code) mutes.value = { code: '', seats: [] };
  const names = new Set(room.members.map(({ name }) => name));
  for (const { matchId, steps, keptAt } of await valuesOn(podiumShelf)) {
    const people = steps.filter(({ name }) => !name.endsWith(' (Bot)'));
    const isOfMembers = people.length > 0 && people.every(({ name }) => names.has(bare(name)));
    if (isOfMembers && Math.abs(keptAt - lastUsedAt) < DAY_MS) await podiumShelf.remove(matchId);
  }
}

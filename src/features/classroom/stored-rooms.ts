// What a class leaves in the rooms that a device has stored.
import * as v from 'valibot';
import { podiumShelf } from '../../storage/gallery';
import { valuesOn } from '../../storage/shelf';
import { mutes } from '../../shell/session/mutes';
import type { StoredRoom } from '../../shell/feature';
import { roomShelf } from '../../shell/platform/room-store';
import { removeSlots } from '../../shell/platform/stored-rooms';

export { storePacked } from './reports/store-deliveries';

const DAY_MS = 24 * 60 * 60 * 1000;

const ClassRoomSchema = v.object({
  code: v.string(),
  members: v.array(v.object({ name: v.string() })),
});

/** Without the tag that tells namesakes apart. */
const bare = (shown: string): string => shown.replace(/#\d{4}$/, '');

/** A podium does not say where it was won. It is the lesson's if it is of that day and names only its members. */
async function removeTraces(room: unknown, lastUsedAt: number): Promise<void> {
  if (!v.is(ClassRoomSchema, room)) return;
  if (mutes.value.code === room.code) mutes.value = { code: '', seats: [] };
  const names = new Set(room.members.map(({ name }) => name));
  for (const { matchId, steps, keptAt } of await valuesOn(podiumShelf)) {
    const people = steps.filter(({ name }) => !name.endsWith(' (Bot)'));
    const isOfMembers = people.length > 0 && people.every(({ name }) => names.has(bare(name)));
    if (isOfMembers && Math.abs(keptAt - lastUsedAt) < DAY_MS) await podiumShelf.remove(matchId);
  }
}

/** Leaves only the pupil's own seat. */
export async function keepSeatOnly({ key, records, room, lastUsedAt }: StoredRoom): Promise<void> {
  await removeTraces(room, lastUsedAt).catch(() => {});
  await roomShelf.update(`${key}/ticket`, (old) => {
    if (!old || !v.is(v.looseObject({}), old.data)) return undefined;
    return {
      ...old,
      data: { ...old.data, pledges: [], shares: [], outline: { mode: room!.mode } },
    };
  });
  // These two say that it is a class, so they go last.
  const last = ['checkpoint', 'room'];
  const first = [...records.keys()].filter((slot) => slot !== 'ticket' && !last.includes(slot));
  await removeSlots(key, [...first, ...last]);
}

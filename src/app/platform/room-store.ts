import * as v from 'valibot';
import type { RoomStore } from '../../room/platform';
import { defineShelf } from '../../storage';

const KEEP_MS = 24 * 60 * 60 * 1000;

const shelf = defineShelf({
  name: 'rooms',
  version: 1,
  schema: v.object({ savedAt: v.number(), data: v.unknown() }),
  backup: false,
});

const roomOf = (key: string): string => key.slice(0, key.lastIndexOf('/'));

/** Forgets rooms of which nothing has been written for a day, and records that cannot be read. */
export async function pruneRooms(): Promise<void> {
  const records = await shelf.list();
  const recent = records.filter(
    (record) => record.status === 'ok' && Date.now() - record.value.savedAt < KEEP_MS,
  );
  const kept = new Set(recent.map(({ key }) => roomOf(key)));
  const stale = records.filter(({ key, status }) => status !== 'ok' || !kept.has(roomOf(key)));
  await Promise.all(stale.map(({ key }) => shelf.remove(key)));
}

/** Stores of different `role`s share nothing, so one browser can be a player and the big screen. */
export function createRoomStore(role: string): RoomStore {
  return {
    read: async (code, slot) => (await shelf.value(`${role}/${code}/${slot}`))?.data ?? null,
    write(code, slot, data) {
      const key = `${role}/${code}/${slot}`;
      return data === null ? shelf.remove(key) : shelf.put(key, { savedAt: Date.now(), data });
    },
  };
}

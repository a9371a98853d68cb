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
  const records = await shelf.list().catch(() => []);
  const recent = records.filter(
    (record) => record.status === 'ok' && Date.now() - record.value.savedAt < KEEP_MS,
  );
  const kept = new Set(recent.map(({ key }) => roomOf(key)));
  const stale = records.filter(({ key, status }) => status !== 'ok' || !kept.has(roomOf(key)));
  await Promise.all(stale.map(({ key }) => shelf.remove(key)));
}

/** As much of a room as every release has stored, as a guest's record or inside a host's checkpoint. */
const OutlineSchema = v.object({ mode: v.string(), isPublic: v.boolean(), party: v.unknown() });
const CheckpointOutlineSchema = v.object({ room: OutlineSchema });

export interface StoredRoom {
  role: string;
  code: string;
  mode: string;
  isParty: boolean;
  savedAt: number;
}

/** The private rooms in which this device still has a place. */
export async function listRooms(): Promise<StoredRoom[]> {
  const records = (await shelf.atHand.list()).flatMap((record) =>
    record.status === 'ok' ? record : [],
  );
  const slot = (room: string, name: string) =>
    records.find(({ key }) => key === `${room}/${name}`)?.value;
  return [...new Set(records.map(({ key }) => roomOf(key)))].flatMap((room) => {
    const stored = slot(room, 'room') ?? slot(room, 'checkpoint');
    if (!stored || !slot(room, 'ticket') || Date.now() - stored.savedAt >= KEEP_MS) return [];
    const outline = v.is(CheckpointOutlineSchema, stored.data) ? stored.data.room : stored.data;
    if (!v.is(OutlineSchema, outline) || outline.isPublic) return [];
    const [role, code] = room.split('/') as [string, string];
    return {
      role,
      code,
      mode: outline.mode,
      isParty: outline.party !== null,
      savedAt: stored.savedAt,
    };
  });
}

export async function forgetRoom(role: string, code: string): Promise<void> {
  const records = (await shelf.atHand.list()).filter(
    ({ key }) => roomOf(key) === `${role}/${code}`,
  );
  await Promise.all(records.map(({ key }) => shelf.remove(key)));
}

/** Stores of different `role`s share nothing, so one browser can be a player and the big screen. */
export function createRoomStore(role: string): RoomStore {
  return {
    read: async (code, slot) => (await shelf.atHand.value(`${role}/${code}/${slot}`))?.data ?? null,
    write(code, slot, data) {
      const key = `${role}/${code}/${slot}`;
      return data === null ? shelf.remove(key) : shelf.put(key, { savedAt: Date.now(), data });
    },
  };
}

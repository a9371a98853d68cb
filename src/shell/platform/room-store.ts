import * as v from 'valibot';
import type { RoomSlot, RoomStore } from '../../room/platform';
import { applyPatch } from '../../room/protocol/patch';
import { addToSeries, readSeries, removeSeries } from '../../storage/database/series';
import { defineShelfOnDevice, openRecord, valueOf } from '../../storage/shelf/basic-shelf';

export const roomShelf = defineShelfOnDevice({
  name: 'rooms',
  version: 1,
  /** The patches to `data` are the records at `<key>+<journal>+<number>`. */
  schema: v.object({ savedAt: v.number(), data: v.unknown(), journal: v.optional(v.string()) }),
});

/** By key, the latest whole record that this page has written, and how many patches it has begun to add. */
const journals = new Map<string, { id: string; patches: number; by: RoomStore }>();

const grows = (slot: RoomSlot): boolean => slot === 'checkpoint' || slot === 'copy';
const patchesOf = (key: string, journal?: string): [string, string] => [
  roomShelf.name,
  journal ? `${key}+${journal}+` : `${key}+`,
];

/** Never an earlier state, which would pass for the latest: null if a patch is damaged, and rejects if none can be read. */
export async function readSlot(key: string): Promise<unknown> {
  const { data = null, journal } = (await roomShelf.atHand.value(key)) ?? {};
  if (!journal) return data;
  const own = journals.get(key);
  const isWhole = own?.id === journal && own.patches === 0;
  const records = await readSeries(patchesOf(key, journal)).catch((error: unknown) => {
    if (isWhole) return [];
    throw error;
  });
  try {
    return records.map((one) => valueOf(openRecord(roomShelf, one))!.data).reduce(applyPatch, data);
  } catch {
    return null;
  }
}

async function writeSlot(
  key: string,
  slot: RoomSlot,
  data: unknown,
  by: RoomStore,
): Promise<boolean> {
  const journal = grows(slot)
    ? crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)
    : undefined;
  const isWritten = await (data === null
    ? roomShelf.remove(key)
    : roomShelf.put(key, { savedAt: Date.now(), data, ...(journal && { journal }) }));
  // They may be another tab's, which learns only from their loss that it must write the slot whole.
  if (journal && (isWritten || data === null)) await removeSeries(patchesOf(key));
  if (journal) journals.set(key, { id: journal, patches: 0, by });
  return isWritten;
}

/** False if another tab has written the slot meanwhile, as one does that wakes after losing its seat. */
async function appendToSlot(key: string, data: unknown, by: RoomStore): Promise<boolean> {
  const own = journals.get(key);
  if (own?.by !== by) return false;
  const record = { version: roomShelf.version, value: { savedAt: Date.now(), data } };
  return addToSeries(patchesOf(key, own.id), own.patches++, record, async (store) => {
    const whole = await store.get([roomShelf.name, key]);
    return valueOf(openRecord(roomShelf, whole))?.journal === own.id;
  });
}

/** Stores of different `role`s share nothing, so one browser can be a player and the big screen. */
export function createRoomStore(role: string): RoomStore {
  const store: RoomStore = {
    read: (code, slot) => readSlot(`${role}/${code}/${slot}`).catch(() => null),
    write: (code, slot, data) => writeSlot(`${role}/${code}/${slot}`, slot, data, store),
    append: (code, slot, patch) => appendToSlot(`${role}/${code}/${slot}`, patch, store),
  };
  return store;
}

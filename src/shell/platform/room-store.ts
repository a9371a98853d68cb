import * as v from 'valibot';
import type { RoomStore } from '../../room/platform';
import { defineShelfOnDevice } from '../../storage/shelf/basic-shelf';

export const roomShelf = defineShelfOnDevice({
  name: 'rooms',
  version: 1,
  schema: v.object({ savedAt: v.number(), data: v.unknown() }),
});

/** Stores of different `role`s share nothing, so one browser can be a player and the big screen. */
export function createRoomStore(role: string): RoomStore {
  return {
    read: async (code, slot) =>
      (await roomShelf.atHand.value(`${role}/${code}/${slot}`))?.data ?? null,
    write(code, slot, data) {
      const key = `${role}/${code}/${slot}`;
      return data === null
        ? roomShelf.remove(key)
        : roomShelf.put(key, { savedAt: Date.now(), data });
    },
  };
}

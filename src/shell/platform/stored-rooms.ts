// All the rooms that this device has stored: which it can return to, and which it must forget.
import * as v from 'valibot';
import { OPENER } from '../../room/model/policy';
import type { Reading } from '../../storage';
import { features, type StoredRoom } from '../feature';
import { readSlot, roomShelf as shelf } from './room-store';

const KEEP_MS = 24 * 60 * 60 * 1000;

type Stored = { savedAt: number; data: unknown };
/** What is stored of one room, by slot. */
type Slots = Map<string, Stored>;

/** As much of a room as every release has stored, as a guest's record or inside a host's checkpoint. */
const OutlineSchema = v.looseObject({ mode: v.string(), isPublic: v.optional(v.boolean()) });
const TicketSchema = v.looseObject({ device: v.optional(v.number(), OPENER) });

const partOf = (stored: Stored | undefined, name: string): unknown =>
  (stored?.data as Record<string, unknown> | null | undefined)?.[name];

/** The room itself, on a device that has stored it. */
const roomIn = (slots: Slots): unknown =>
  slots.get('room')?.data ?? partOf(slots.get('checkpoint'), 'room');

const lastUse = (slots: Slots): number =>
  Math.max(...[...slots.values()].map(({ savedAt }) => savedAt));

/** By `<role>/<code>`. */
function byRoom(records: (Reading<Stored> & { key: string })[]): Map<string, Slots> {
  const rooms = new Map<string, Slots>();
  for (const record of records) {
    if (record.status !== 'ok') continue;
    const [, room = '', slot = ''] = /(.*)\/(.*)/.exec(record.key) ?? [];
    rooms.set(room, (rooms.get(room) ?? new Map()).set(slot, record.value));
  }
  return rooms;
}

function isOpener(room: string, slots: Slots): boolean {
  const ticket = v.safeParse(TicketSchema, slots.get('ticket')?.data);
  // A new room's ticket is written last.
  return ticket.success ? ticket.output.device === OPENER : room.startsWith('tv/');
}

export const removeSlots = (room: string, names: Iterable<string>): Promise<unknown> =>
  Promise.all([...names].map((slot) => shelf.remove(`${room}/${slot}`)));

function storedRoom(key: string, slots: Slots): StoredRoom {
  const room = roomIn(slots);
  return {
    key,
    records: new Map([...slots].map(([slot, { data }]) => [slot, data])),
    room: v.is(OutlineSchema, room) ? room : undefined,
    isOpener: isOpener(key, slots),
    lastUsedAt: lastUse(slots),
  };
}

async function forget(room: string, slots: Slots): Promise<void> {
  const stored = storedRoom(room, slots);
  // What its patches add may be all that is left of a lesson.
  const checkpoint = await readSlot(`${room}/checkpoint`).catch(() => undefined);
  if (checkpoint === undefined) return;
  if (checkpoint) stored.records.set('checkpoint', checkpoint);
  for (const { mayEraseStoredRoom: mayErase } of features)
    if (mayErase && !(await mayErase(stored).catch(() => false))) return;
  await removeSlots(room, slots.keys());
}

/** Forgets rooms unused for a day, and unreadable records. Features tidy the others. */
export async function tidyRooms(): Promise<void> {
  const records = await shelf.list().catch(() => []);
  for (const { key, status } of records) if (status !== 'ok') await shelf.remove(key);
  for (const [room, slots] of byRoom(records)) {
    for (const feature of features)
      await Promise.allSettled([feature.tidyStoredRoom?.(storedRoom(room, slots))]);
    if (Date.now() - lastUse(slots) >= KEEP_MS) await forget(room, slots);
    // A removed member has results but no room, so nothing says whether they may be kept.
    else if (!roomIn(slots) && slots.has('results')) await removeSlots(room, ['results']);
  }
}

export interface ListedRoom {
  role: string;
  code: string;
  mode: string;
  room: Record<string, unknown>;
  savedAt: number;
}

/** The private rooms in which this device still has a place. */
export async function listRooms(): Promise<ListedRoom[]> {
  return [...byRoom(await shelf.atHand.list())].flatMap(([room, slots]) => {
    const outline = roomIn(slots) ?? partOf(slots.get('ticket'), 'outline');
    const savedAt = lastUse(slots);
    if (!slots.has('ticket') || Date.now() - savedAt >= KEEP_MS) return [];
    if (!v.is(OutlineSchema, outline) || outline.isPublic) return [];
    const [role, code] = room.split('/') as [string, string];
    return { role, code, mode: outline.mode, room: outline, savedAt };
  });
}

export async function forgetRoom(role: string, code: string): Promise<void> {
  const room = `${role}/${code}`;
  const slots = byRoom(await shelf.atHand.list()).get(room);
  if (slots) await forget(room, slots);
}

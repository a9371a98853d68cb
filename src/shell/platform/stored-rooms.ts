// All the rooms that this device has stored: which it can return to, and which it must forget.
import * as v from 'valibot';
import { OPENER } from '../../room/model/policy';
import type { Reading } from '../../storage';
import { roomShelf as shelf } from './room-store';

const KEEP_MS = 24 * 60 * 60 * 1000;

type Stored = { savedAt: number; data: unknown };
/** What is stored of one room, by slot. */
type Slots = Map<string, Stored>;

/** As much of a room as every release has stored, as a guest's record or inside a host's checkpoint. */
const OutlineSchema = v.object({
  mode: v.string(),
  isPublic: v.optional(v.boolean()),
  party: v.optional(v.unknown()),
  class: v.optional(v.unknown()),
});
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

const removeSlots = (room: string, names: Iterable<string>): Promise<unknown> =>
  Promise.all([...names].map((slot) => shelf.remove(`${room}/${slot}`)));

/** Reports and homework that are in its checkpoint alone are filed first, or the room stays. */
async function forget(room: string, slots: Slots): Promise<void> {
  const letters = partOf(slots.get('checkpoint'), 'letters');
  if (Array.isArray(letters) && letters.length > 0 && isOpener(room, slots)) {
    const filing = await import('../../features/classroom/reports/filing').catch(() => null);
    if (!(await filing?.filePacked(letters))) return;
  }
  await removeSlots(room, slots.keys());
}

/** An earlier release stored a class on its pupils' phones. Only the pupil's own seat stays. */
async function keepSeatOnly(room: string, slots: Slots, mode: string): Promise<void> {
  await import('../../features/classroom/class-traces')
    .then((traces) => traces.removeTraces(roomIn(slots), lastUse(slots)))
    .catch(() => {});
  await shelf.update(`${room}/ticket`, (old) => {
    if (!old || !v.is(TicketSchema, old.data)) return undefined;
    return { ...old, data: { ...old.data, pledges: [], shares: [], outline: { mode } } };
  });
  // These two say that it is a class, so they go last.
  const [first, last] = [new Set(slots.keys()), ['checkpoint', 'room']];
  for (const slot of ['ticket', ...last]) first.delete(slot);
  await removeSlots(room, [...first, ...last]);
}

/** Forgets rooms unused for a day, unreadable records, and all that a pupil may not store. */
export async function tidyRooms(): Promise<void> {
  const records = await shelf.list().catch(() => []);
  for (const { key, status } of records) if (status !== 'ok') await shelf.remove(key);
  for (const [room, slots] of byRoom(records)) {
    const stored = roomIn(slots);
    if (v.is(OutlineSchema, stored) && stored.class && !isOpener(room, slots))
      await keepSeatOnly(room, slots, stored.mode);
    if (Date.now() - lastUse(slots) >= KEEP_MS) await forget(room, slots);
    // Someone who was removed has no room left to tell whose these are.
    else if (!stored && slots.has('results')) await removeSlots(room, ['results']);
  }
}

export interface StoredRoom {
  role: string;
  code: string;
  mode: string;
  isParty: boolean;
  savedAt: number;
}

/** The private rooms in which this device still has a place. */
export async function listRooms(): Promise<StoredRoom[]> {
  return [...byRoom(await shelf.atHand.list())].flatMap(([room, slots]) => {
    const outline = roomIn(slots) ?? partOf(slots.get('ticket'), 'outline');
    const savedAt = lastUse(slots);
    if (!slots.has('ticket') || Date.now() - savedAt >= KEEP_MS) return [];
    if (!v.is(OutlineSchema, outline) || outline.isPublic) return [];
    const [role, code] = room.split('/') as [string, string];
    return { role, code, mode: outline.mode, isParty: !!outline.party, savedAt };
  });
}

export async function forgetRoom(role: string, code: string): Promise<void> {
  const room = `${role}/${code}`;
  const slots = byRoom(await shelf.atHand.list()).get(room);
  if (slots) await forget(room, slots);
}

// Makes and reads a room together with the fields of its features.
import * as v from 'valibot';
import { fieldsIn, requiredIn, type Features } from './feature';
import { AMONG_FRIENDS } from './policy';
import { change, MemberSchema, OptionsSchema, RoomSchema } from './room';
import type { Room, RoomFields, RoomOptions } from './room';

/** With `requiredIn` it demands the features' fields, and with `fieldsIn` it fills in what is missing. */
export function roomSchemaWith(features: Features, entriesIn = requiredIn): v.GenericSchema {
  return v.object({
    ...RoomSchema.entries,
    ...entriesIn('room', features),
    members: v.array(v.object({ ...MemberSchema.entries, ...entriesIn('member', features) })),
    options: v.object({ ...OptionsSchema.entries, ...entriesIn('options', features) }),
  });
}

/** Null if `stored` is not a room. Its policy follows from its features, whatever was stored. */
export function readRoom(stored: unknown, features: Features): Room | null {
  const schema = roomSchemaWith(features, fieldsIn);
  const upgraded: Record<string, unknown> = { ...(stored as object), policy: AMONG_FRIENDS };
  for (const feature of features) Object.assign(upgraded, feature.upgrade?.(upgraded));
  const parsed = v.safeParse(schema, upgraded);
  if (!parsed.success) return null;
  const room = parsed.output as Room;
  const policy = features.map((feature) => feature.policy?.(room)).find(Boolean);
  return policy ? { ...room, policy } : room;
}

export type RoomDetails = Pick<Room, 'id' | 'code' | 'secret' | 'mode' | 'settings' | 'isPublic'> &
  Partial<Pick<Room, 'usualSettings' | 'carriedSettings' | keyof RoomFields>> & {
    options?: Partial<RoomOptions>;
  };

export function newRoom(details: RoomDetails, features: Features): Room {
  const { usualSettings = {}, carriedSettings = {} } = details;
  const empty = {
    ...details,
    usualSettings,
    carriedSettings,
    options: { filter: true, avatars: true, remote: true },
    branch: details.id,
    edition: 0,
    hosts: [0],
    owner: 0,
    nextSeat: 0,
    members: [],
    isClosed: false,
    locked: false,
    passwordHash: null,
    attachment: null,
    match: null,
    pausedBy: null,
    lastMatch: null,
  };
  const room = readRoom(empty, features);
  if (!room) throw new TypeError('These details do not make a room');
  return change(room, (draft) => {
    for (const feature of features) feature.created?.(draft);
    Object.assign(draft.options, details.options);
  });
}

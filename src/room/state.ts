import * as v from 'valibot';
import { SeatIdSchema, SettingValuesSchema, type SeatId } from '../engine';
import type { Profile } from './api';
import { RefusalsSchema } from './messages';
import { cleanName } from './names';
import type { Platform } from './platform';
import { LastMatchSchema, MemberViewSchema, PartySchema } from './protocol';
import { hash, labelOf, randomHex } from './secrets';

const MemberSchema = v.object({
  ...MemberViewSchema.entries,
  /** The hash of the device's secret, and its public label. Null for bots and after a goodbye. */
  credential: v.nullable(v.object({ hash: v.string(), label: v.string() })),
  removed: v.boolean(),
  /** A bot that a mode asked for, which stays for one match. */
  filler: v.boolean(),
  /** Matches watched in a row for want of a seat. */
  satOut: v.number(),
  instance: v.string(),
  /** The last request that was settled, and the latest refusals in case their answer was lost. */
  done: v.number(),
  refusals: RefusalsSchema,
});
export type Member = v.InferOutput<typeof MemberSchema>;

/** An heir who could take over if most of this electorate agreed. */
const ClaimSchema = v.object({
  term: v.number(),
  heir: SeatIdSchema,
  electorate: v.array(SeatIdSchema),
});
export type Claim = v.InferOutput<typeof ClaimSchema>;

const RoomSchema = v.object({
  id: v.string(),
  code: v.string(),
  /** Known to hosts alone, past and present. Broker tokens and their proofs derive from it. */
  key: v.string(),
  /** Known to the present host alone. Snapshot keys derive from it. */
  vault: v.string(),
  epoch: v.number(),
  pastEpochs: v.array(v.number()),
  revision: v.number(),
  claims: v.array(ClaimSchema),
  host: SeatIdSchema,
  owner: SeatIdSchema,
  nextSeat: v.number(),
  members: v.array(MemberSchema),
  isPublic: v.boolean(),
  locked: v.boolean(),
  passwordHash: v.nullable(v.string()),
  mode: v.string(),
  /** By mode, so that a room's choices are still there when it comes back to one. */
  settings: v.record(v.string(), SettingValuesSchema),
  attachment: v.nullable(v.object({ label: v.string(), hash: v.string(), key: v.string() })),
  matchId: v.nullable(v.string()),
  paused: v.boolean(),
  lastMatch: v.nullable(LastMatchSchema),
  party: v.nullable(PartySchema),
});
export type Room = v.InferOutput<typeof RoomSchema>;

export const CHECKPOINT_FORMAT = 1;

/** A whole room, as a host stores it and as it seals it for the heir. */
export const CheckpointSchema = v.object({
  format: v.literal(CHECKPOINT_FORMAT),
  room: RoomSchema,
  /** The engine's snapshot, which only its mode can check. */
  match: v.unknown(),
});
export type Checkpoint = v.InferOutput<typeof CheckpointSchema>;

export function readCheckpoint(data: unknown): Checkpoint | null {
  const parsed = v.safeParse(CheckpointSchema, data);
  return parsed.success ? parsed.output : null;
}

export const findMember = (room: Room, id: SeatId): Member | undefined =>
  room.members.find((member) => member.id === id);

export const isPresent = ({ presence }: Member): boolean =>
  presence === 'here' || presence === 'idle';

export const devicesOf = (room: Room): Member[] =>
  room.members.filter((member) => !member.bot && member.presence !== 'left');

export function credentialFor(secret: string): NonNullable<Member['credential']> {
  const secretHash = hash(secret);
  return { hash: secretHash, label: labelOf(secretHash) };
}

export function addMember(room: Room, profile: Profile, details: Partial<Member>): Member {
  const member: Member = {
    id: room.nextSeat++,
    name: cleanName(profile.name) ?? 'Player',
    tag: profile.tag,
    kind: 'player',
    bot: null,
    presence: 'here',
    credential: null,
    removed: false,
    filler: false,
    satOut: 0,
    instance: '',
    done: 0,
    refusals: [],
    ...details,
  };
  room.members.push(member);
  return member;
}

export function newRoom(
  platform: Platform,
  details: Pick<Room, 'code' | 'mode' | 'settings' | 'isPublic'>,
): Room {
  return {
    ...details,
    id: randomHex(platform, 8),
    key: randomHex(platform),
    vault: randomHex(platform),
    epoch: 0,
    pastEpochs: [],
    revision: 0,
    claims: [],
    host: 0,
    owner: 0,
    nextSeat: 0,
    members: [],
    locked: false,
    passwordHash: null,
    attachment: null,
    matchId: null,
    paused: false,
    lastMatch: null,
    party: null,
  };
}

const SEAT_IDS = 0x10000;
export const hasFreeId = (room: Room): boolean => room.nextSeat < SEAT_IDS;

/** Makes `heir` the host. Its seat is part of the epoch, so no two hosts ever have the same. */
export function succeed(platform: Platform, room: Room, heir: SeatId): void {
  room.pastEpochs = [room.epoch, ...room.pastEpochs].slice(0, 2);
  room.epoch = (Math.floor(room.epoch / SEAT_IDS) + 1) * SEAT_IDS + heir;
  room.host = heir;
  room.vault = randomHex(platform);
  room.claims = [];
}

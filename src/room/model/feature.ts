// What a feature adds to the room's data and rules. Every device has this part.
import * as v from 'valibot';
import type { Mode, Result, SeatId, SettingValues } from '../../engine';
import type { Policy } from './policy';
import type { Member, MemberDraft, Room, RoomDraft } from './room';

/** Each is `v.optional(schema, first value)`. A room that was stored without it gets that value too. */
export type Fields = Record<string, v.OptionalSchema<v.GenericSchema, unknown>>;
export type ValuesOfFields<Own extends Fields> = {
  [Key in keyof Own]: v.InferOutput<Own[Key]['wrapped']>;
};

type Place = 'room' | 'member' | 'options' | 'checkpoint' | 'notes' | 'matchView';

/** The modes that the host has loaded: the room's own, and those that its features need. */
export type Modes = ReadonlyMap<string, Mode>;

/** The hooks that take a draft are called inside a change of the room, and write to that draft. */
export interface RoomRules {
  /**
   * Its fields in the room, in each member, in the room's options and in the host's `checkpoint`, which
   * no guest can read. All these are stored. The host works out its `notes` and a seat's `matchView`.
   */
  fields?: Partial<Record<Place, Fields>>;
  /** Its fields of a stored room in today's shape, if an earlier release stored them in another. */
  upgrade?(stored: Record<string, unknown>): object;
  /** Replaces the policy of a room among friends. */
  policy?(room: Room): Policy | null;
  created?(draft: RoomDraft): void;

  admitted?(draft: RoomDraft, member: MemberDraft): void;
  /** The member has moved into someone else's seat, and leaves this one behind. */
  seatLeft?(draft: RoomDraft, member: MemberDraft): void;
  maySit?(room: Room, member: Member): boolean;
  /** True for a name that the filter for rude words must leave alone. */
  trustsName?(member: Member): boolean;
  /** True for an attachment that no filter can judge, which only a moderator may bring. */
  needsTrust?(attachment: unknown): boolean;
  /** Those whom its data refers to. They stay on the room's lists after they leave. */
  namedSeats?(room: Room): SeatId[];

  /** The modes besides the room's own whose rules a new host must load. */
  modesNeeded?(room: Room): readonly string[];
  /** Some of those are not in `modes`, since the new host's app is too old. */
  dropUnknownModes?(draft: RoomDraft, modes: Modes): void;
  /** The owner has picked the room's game. */
  modePicked?(draft: RoomDraft): void;
  /** Settings that replace the usual ones. What the owner has chosen still wins. */
  preferredSettings?(room: Room, mode: Mode): SettingValues | undefined;
  matchBegan?(draft: RoomDraft, mode: Mode, features: Features): void;
  matchEnded?(draft: RoomDraft, result: Result | null, modes: Modes): void;
}

export type Features = readonly RoomRules[];

export const fieldsIn = (place: Place, features: Features): Fields =>
  Object.assign({}, ...features.map(({ fields }) => fields?.[place]));

/** For data that must have every field. */
export const requiredIn = (place: Place, features: Features): v.ObjectEntries =>
  Object.fromEntries(
    Object.entries(fieldsIn(place, features)).map(([key, { wrapped }]) => [key, wrapped]),
  );

export const firstValuesIn = (place: Place, features: Features): object =>
  v.parse(v.object(fieldsIn(place, features)), {});

/** Adds what each feature gives to the room's `own` fields. In a hot path this is far quicker than spreading. */
export const withFields = <Whole>(own: Partial<Whole>, added: (object | undefined)[]): Whole =>
  Object.assign(own, ...added);

/** Those whom the match, its ranking or a feature refers to. */
export const namedSeats = (room: Room, features: Features): Set<SeatId> =>
  new Set([
    ...(room.match?.seats ?? []),
    ...(room.lastMatch?.ranking.map(({ seat }) => seat) ?? []),
    ...features.flatMap((feature) => feature.namedSeats?.(room) ?? []),
  ]);

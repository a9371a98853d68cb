import { concatBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { LanguageSchema, SeatIdSchema } from '../../engine';
import { AvatarSchema, PasswordSchema, RawNameSchema, text } from '../model/limits';
import { DeviceIdSchema, ForkSchema } from '../model/room';
import { decodeJson, encodeJson } from './json';
import { CountSchema as Count, DevicesSchema, PledgeSchema } from './term';

/**
 * Devices that differ in this cannot share a room, so prefer to add optional fields and new
 * messages for guests: both are passed over by a device that does not know them.
 */
export const PROTOCOL = 6;

export const Time = v.pipe(v.number(), v.finite());
const Token = text(64);

function message<const Type extends string, const Entries extends v.ObjectEntries>(
  t: Type,
  entries: Entries,
): v.ObjectSchema<{ t: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return v.object({ t: v.literal(t), ...entries });
}

/** Like `v.variant('t', …)`, but goes straight to the one schema that can fit: this runs for every message. */
function oneOf<const Schemas extends (v.GenericSchema & { entries: { t: { literal: string } } })[]>(
  ...schemas: Schemas
): v.GenericSchema<v.InferOutput<Schemas[number]>> {
  const byType = new Map<unknown, v.GenericSchema>(
    schemas.map((one) => [one.entries.t.literal, one]),
  );
  return v.lazy((input) => byType.get((input as { t?: unknown } | null)?.t) ?? v.never()) as never;
}

export const REJECTIONS = [
  'full',
  'locked',
  'password-needed',
  'wrong-password',
  'throttled',
  'removed',
  'idle',
  'misbehaving',
  'other-tab',
  'running',
  'closed',
  'dismissed',
  'update-guest',
  'update-host',
] as const;
/** The host's answers to someone it does not let in, or sends away. */
export type Rejection = (typeof REJECTIONS)[number];

// The greeting, on every new link.

/** This much of the first message never changes, so that any two releases can compare versions. */
export const VersionsSchema = message('hello', {
  protocol: Count,
  modes: v.record(v.string(), Count),
});

/** Never changes either: `update-guest` and `update-host` answer a hello of another protocol. */
const Bye = message('bye', { reason: v.picklist(REJECTIONS) });

export const GreetingSchema = v.variant('t', [
  v.object({ ...VersionsSchema.entries, nonce: Token }),
  message('challenge', { roomId: Token, nonce: Token, proof: Token }),
  message('proof', { proof: Token }),
  Bye,
]);

// Between two devices of which neither is the other's host.

export const ShareSchema = v.object({
  keyId: text(100),
  x: DeviceIdSchema,
  y: v.pipe(v.string(), v.regex(/^[0-9a-f]{1,80}$/)),
});

const reportEntries = { device: DeviceIdSchema, pledge: PledgeSchema };

/** Where a device stands. It is sent when that changes, and again and again unless it has a host. */
const ReportSchema = v.variant('role', [
  message('report', { ...reportEntries, role: v.literal('guest') }),
  message('report', {
    ...reportEntries,
    role: v.literal('lost'),
    /** Its storage works, so its pledge would survive a reload. */
    canVote: v.boolean(),
    /** `whole`: the room as the newest term left it. `stale`: as it was some time before. */
    copy: v.nullable(v.picklist(['whole', 'stale'])),
    edition: Count,
    /** The key that its copy needs, unless it can open that alone; and the keys it has a share of. */
    needs: v.nullable(text(100)),
    shares: v.pipe(v.array(text(100)), v.maxLength(16)),
  }),
  message('report', {
    ...reportEntries,
    role: v.literal('host'),
    /** For how long it has had its majority without a break. Null if it has none. */
    runningMs: v.nullable(Count),
    /** How many devices it hears, itself included. */
    hears: Count,
    /** Nobody has carried on from here, and most of the room's devices are with it. */
    isOriginal: v.boolean(),
    /** Most are with it, and so is every former host: none of those can have gone on elsewhere. */
    isSound: v.boolean(),
    /** A match has run on it. */
    hasPlayed: v.boolean(),
  }),
]);
export type Report = v.InferOutput<typeof ReportSchema>;
export type HostReport = Extract<Report, { role: 'host' }>;
export type LostReport = Extract<Report, { role: 'lost' }>;

/** What a guest has on disk. */
const storedEntries = { pledge: v.nullable(PledgeSchema), canStore: v.boolean() };

const EnterSchema = message('enter', {
  /** Comes back in the welcome, since a link may be entered through more than once. */
  attempt: Count,
  secret: Token,
  /** Drawn anew by every page. Request numbers count within it. */
  instance: Token,
  name: RawNameSchema,
  tag: v.pipe(v.string(), v.regex(/^\d{4}$/)),
  avatar: AvatarSchema,
  language: v.optional(LanguageSchema),
  password: PasswordSchema,
  screen: v.boolean(),
  modes: VersionsSchema.entries.modes,
  ...storedEntries,
  /** The id of the sealed attachment that the device holds. */
  attachment: v.nullable(Token),
  /** It was too slow to host this room. */
  isOverloaded: v.optional(v.boolean()),
});
export type Enter = v.InferOutput<typeof EnterSchema>;

const CarryOn = message('carry-on', {});

export const PeerMessageSchema = v.variant('t', [
  ReportSchema,
  EnterSchema,
  /** A holder that means to host at this epoch asks for a second share of its copy's key. */
  message('claim', { epoch: Count, keyId: text(100) }),
  message('share', { share: ShareSchema }),
  /** A person has pressed "Carry on here", and the receiver has more of the room than the sender. */
  CarryOn,
]);
export type PeerMessage = v.InferOutput<typeof PeerMessageSchema>;

// Between a host and its guest.

const RequestSchema = v.union([
  // Each command has a schema of its own, which the host applies.
  v.object({ command: v.looseObject({ type: v.string() }) }),
  v.object({ match: Token, key: v.string(), action: v.unknown(), reactionMs: Time }),
]);
export type Request = v.InferOutput<typeof RequestSchema>;
export const readRequest = (input: unknown): Request | null => {
  const parsed = v.safeParse(RequestSchema, input);
  return parsed.success ? parsed.output : null;
};

/** One half of the set-up of a standby link, which the host passes on to `peer`. */
const Signal = message('signal', { peer: DeviceIdSchema, code: v.string(), isOffer: v.boolean() });
export type Signal = v.InferOutput<typeof Signal>;
const Reaction = v.pipe(Count, v.maxValue(15));

export const ToHostSchema = oneOf(
  /** All requests up to `answered` have had their answer. */
  message('do', { n: Count, answered: Count, request: v.unknown() }),
  message('echo', { n: Count, idleMs: Count }),
  message('react', { reaction: Reaction }),
  message('stored', storedEntries),
  /** The sender's copy is on disk up to this revision. */
  message('held', { stream: Count, revision: Count }),
  /** The followers to which the sender has a standby link. */
  message('linked', { devices: DevicesSchema }),
  message('speed', { speed: Count }),
  /** For a feature's part in the host. Unlike a command it is neither stored, answered nor sent again. */
  message('tell', { what: v.unknown() }),
  Signal,
  CarryOn,
);
export type ToHost = v.InferOutput<typeof ToHostSchema>;

export const RefusalsSchema = v.array(v.tuple([Count, v.string()]));

const Welcome = message('welcome', {
  attempt: Count,
  device: DeviceIdSchema,
  roomId: Token,
  roomSecret: Token,
  branch: Token,
  forks: v.array(ForkSchema),
  wasDisplaced: v.boolean(),
});
export type Welcome = v.InferOutput<typeof Welcome>;

/** Asks for this pledge, and tells a guest its part in surviving the host. */
const TermMessage = message('term', {
  pledge: PledgeSchema,
  share: v.nullable(ShareSchema),
  /** The guests to keep a standby link to. */
  standby: DevicesSchema,
});
export type TermMessage = v.InferOutput<typeof TermMessage>;

/** A host gives one holder the key to its copy, and if it is leaving its own vote too. */
const Handover = message('handover', { key: Token, isLeaving: v.boolean() });
export type Handover = v.InferOutput<typeof Handover>;

export const ToGuestSchema = oneOf(
  Welcome,
  /** In place of a welcome, with every beat: the room stands still, and cannot make a seat safe. */
  message('wait', {}),
  /** Patches to the room with the host's notes, and to this guest's view of the match. */
  message('view', { now: Time, room: v.optional(v.unknown()), match: v.optional(v.unknown()) }),
  message('beat', { n: Count, now: Time, rtt: Time }),
  /** Every request up to `n` is settled: done, unless it is listed. */
  message('ack', { n: Count, refused: v.optional(RefusalsSchema) }),
  /** Asks for the guest's `speed`. */
  message('how-fast', {}),
  /** A message was thrown away unread. */
  message('junk', { reason: Token }),
  message('reaction', { from: SeatIdSchema, reaction: Reaction }),
  TermMessage,
  Handover,
  Signal,
  Bye,
);
export type ToGuest = v.InferOutput<typeof ToGuestSchema>;

// Sealed data for a holder, behind a label that the holder can read.

const stepEntries = {
  /** Numbers one unbroken run of a base and its patches on this link. */
  stream: Count,
  revision: Count,
  attachment: v.nullable(Token),
};
const ParcelLabelSchema = v.variant('part', [
  v.object({ part: v.literal('base'), keyId: text(100), ...stepEntries }),
  v.object({ part: v.literal('patch'), ...stepEntries }),
  v.object({ part: v.literal('attachment'), id: Token }),
]);
export type ParcelLabel = v.InferOutput<typeof ParcelLabelSchema>;
export type Parcel = ParcelLabel & { sealed: Uint8Array };

/** A label lists the values alone, since a patch is hardly longer than their names. */
const LABEL_FIELDS = ['part', 'stream', 'revision', 'attachment', 'keyId', 'id'];

export function packParcel(label: ParcelLabel, sealed: Uint8Array): Uint8Array {
  const fields: Record<string, unknown> = label;
  const json = encodeJson(LABEL_FIELDS.map((name) => fields[name] ?? null));
  return concatBytes(Uint8Array.of(json.length), json, sealed);
}

/** Throws on bytes that `packParcel` cannot have written. */
export function unpackParcel(bytes: Uint8Array): Parcel {
  const end = 1 + bytes[0]!;
  const values = decodeJson(bytes.subarray(1, end)) as unknown[];
  const fields = Object.fromEntries(LABEL_FIELDS.map((name, at) => [name, values[at]]));
  const label = v.parse(ParcelLabelSchema, fields);
  return { ...label, sealed: bytes.slice(end) };
}

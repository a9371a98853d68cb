import * as v from 'valibot';
import { SeatIdSchema } from '../engine';
import { CommandSchema, MAX_DEVICES, PasswordSchema, RawNameSchema } from './protocol';

/** Raise it with any change to the messages below, or to a room's checkpoint. */
export const PROTOCOL = 1;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Time = v.pipe(v.number(), v.finite());
const Token = v.pipe(v.string(), v.maxLength(64));
const Key = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

function message<const Type extends string, const Entries extends v.ObjectEntries>(
  t: Type,
  entries: Entries,
): v.ObjectSchema<{ t: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return v.object({ t: v.literal(t), ...entries });
}

/** This much of the first message never changes, so that any two releases can compare versions. */
export const VersionsSchema = message('hello', {
  protocol: Count,
  modes: v.record(v.string(), Count),
});
export const HelloSchema = v.object({ ...VersionsSchema.entries, label: Token, nonce: Token });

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
  'update-guest',
  'update-host',
] as const;

/** Never changes either: `update-guest` and `update-host` answer a hello of another version. */
const Bye = message('bye', { reason: v.picklist(REJECTIONS) });

export const EnterSchema = message('enter', {
  secret: Token,
  /** Drawn anew by every page. Request numbers count within it. */
  instance: Token,
  name: RawNameSchema,
  tag: v.pipe(v.string(), v.regex(/^\d{4}$/)),
  password: PasswordSchema,
  screen: v.boolean(),
  /** The term of a sealed snapshot that follows, newer than the one that the host resumed from. */
  returnsTerm: v.nullable(Count),
});
export type Enter = v.InferOutput<typeof EnterSchema>;

const Challenge = message('challenge', {
  roomId: Token,
  epoch: Count,
  /** Null if the host does not know the hello's label. */
  proof: v.nullable(Token),
  /** The revision that a host has just reloaded, while it still waits for its guests. */
  resumedFrom: v.nullable(Count),
});
export type Challenge = v.InferOutput<typeof Challenge>;

export const DoorReplySchema = v.variant('t', [
  Challenge,
  message('welcome', { seat: SeatIdSchema }),
  Bye,
]);

const RequestSchema = v.union([
  v.object({ command: CommandSchema }),
  v.object({ match: Token, key: v.string(), action: v.unknown(), reactionMs: Time }),
]);
export type Request = v.InferOutput<typeof RequestSchema>;
export const readRequest = (input: unknown): Request | null => {
  const parsed = v.safeParse(RequestSchema, input);
  return parsed.success ? parsed.output : null;
};

const Signal = message('signal', { term: Count, peer: SeatIdSchema, code: v.string() });
const Succeeded = message('succeeded', { epoch: Count, proof: Token });
const Reaction = v.pipe(Count, v.maxValue(15));

export const ToHostSchema = v.variant('t', [
  message('do', { n: Count, request: v.unknown() }),
  message('echo', { n: Count, idleMs: Count, term: v.nullable(Count) }),
  message('react', { reaction: Reaction }),
  message('held', { term: Count, revision: Count }),
  /** This guest has given the heir its key. */
  message('released', { term: Count }),
  Signal,
  Succeeded,
]);
export type ToHost = v.InferOutput<typeof ToHostSchema>;

export const RefusalsSchema = v.array(v.tuple([Count, v.string()]));

export const ToGuestSchema = v.variant('t', [
  /** Patches to the room's view and to this guest's view of the match, with the game time. */
  message('view', { now: Time, room: v.optional(v.unknown()), match: v.optional(v.unknown()) }),
  message('beat', { n: Count, now: Time, rtt: Time }),
  /** Every request up to `n` is settled: done, unless it is listed. */
  message('ack', { n: Count, refused: v.optional(RefusalsSchema) }),
  /** A message was thrown away unread. */
  message('junk', { reason: Token }),
  message('reaction', { from: SeatIdSchema, reaction: Reaction }),
  /** A term is one heir's time in office, with one key. The heir is not told the key. */
  message('standby', { term: Count, heir: SeatIdSchema, key: Key }),
  message('heir', {
    term: Count,
    electorate: v.pipe(v.array(SeatIdSchema), v.maxLength(MAX_DEVICES)),
  }),
  /** Announces the sealed snapshot that follows. */
  message('snapshot', { revision: Count }),
  message('inherit', { key: Key }),
  /** Another device hosts the room now. */
  message('moved', { epoch: Count }),
  Signal,
  Bye,
]);
export type ToGuest = v.InferOutput<typeof ToGuestSchema>;

/** Between the heir and another guest. */
export const StandbySchema = v.variant('t', [
  message('lost', {}),
  message('claim', {}),
  message('key', { key: Key }),
  Succeeded,
]);
export type StandbyMessage = v.InferOutput<typeof StandbySchema>;

export const MatchViewSchema = v.nullable(
  v.object({
    id: v.string(),
    mode: v.string(),
    key: v.string(),
    view: v.looseObject({ phase: v.string() }),
    record: v.unknown(),
  }),
);

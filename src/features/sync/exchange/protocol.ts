// What two devices say to each other, in the order in which they say it. docs/sync.md explains it.
import * as v from 'valibot';

export const PROTOCOL = 1;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const hex = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.length(length), v.regex(/^[0-9a-f]*$/));
/** Of records, or the longer ids of files. */
const Digests = v.array(v.pipe(v.string(), v.maxLength(32)));

export const MAX_DEVICE_NAME_LENGTH = 40;

/** These are sent unencrypted, before there are keys. */
export const OpenMessageSchema = v.variant('t', [
  // This one never changes shape: it is how any two releases find out which must update.
  v.object({ t: v.literal('sync'), protocol: Count, formats: v.record(v.string(), Count) }),
  v.object({ t: v.literal('commitment'), hash: hex(64) }),
  v.object({ t: v.literal('key'), key: hex(64) }),
]);

const SealedMessageSchema = v.variant('t', [
  v.object({
    t: v.literal('ready'),
    id: hex(32),
    name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_DEVICE_NAME_LENGTH)),
    withClasses: v.boolean(),
  }),
  v.object({ t: v.literal('buckets'), digests: Digests }),
  v.object({ t: v.literal('holdings'), digests: Digests, isLast: v.boolean() }),
  v.object({ t: v.literal('plan'), count: Count }),
  v.object({ t: v.literal('copies'), copies: v.pipe(v.array(v.unknown()), v.nonEmpty()) }),
  v.object({ t: v.literal('merged'), changed: Count, leftOut: Count, isFollowedUp: v.boolean() }),
]);

const BYE_REASONS = [
  'unconfirmed',
  'declined',
  'cancelled-there',
  'garbled',
  'storage-there',
] as const;

/** These are encrypted. `beat` and `bye` have no number, since they overtake other messages. */
export const EnvelopeSchema = v.variant('is', [
  v.object({ is: v.literal('message'), number: Count, message: SealedMessageSchema }),
  v.object({ is: v.literal('beat') }),
  v.object({ is: v.literal('bye'), reason: v.picklist(BYE_REASONS) }),
]);

export type OpenMessage = v.InferOutput<typeof OpenMessageSchema>;
export type SealedMessage = v.InferOutput<typeof SealedMessageSchema>;
export type Message = OpenMessage | SealedMessage;
export type Envelope = v.InferOutput<typeof EnvelopeSchema>;
export type ByeReason = (typeof BYE_REASONS)[number];

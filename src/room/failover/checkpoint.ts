// A whole room, as its host stores it and as it is sealed for the holders.
import * as v from 'valibot';
import { SeatIdSchema, upgradePhrases } from '../../engine';
import { ChatLineSchema, RoomSchema, type Room } from '../model/room';
import type { Platform } from '../platform';
import { KeptLetterSchema } from '../protocol/mail';
import { RefusalsSchema } from '../protocol/messages';
import { derive, randomHex, seal, unseal } from '../protocol/secrets';
import { firstTerm, TermSchema } from '../protocol/term';

export const CHECKPOINT_FORMAT = 2;

/** What a device has had settled. The refusals are kept in case their answer was lost. */
const LedgerSchema = v.object({ instance: v.string(), done: v.number(), refusals: RefusalsSchema });
export type Ledger = v.InferOutput<typeof LedgerSchema>;

/** What members have written that not all of them may read. */
const ConfidencesSchema = v.object({
  whispers: v.array(v.object({ ...ChatLineSchema.entries, to: v.array(SeatIdSchema) })),
  contributions: v.array(v.object({ seat: SeatIdSchema, text: v.string() })),
});
export type Confidences = v.InferOutput<typeof ConfidencesSchema>;
export const NO_CONFIDENCES: Confidences = { whispers: [], contributions: [] };

const CheckpointSchema = v.object({
  format: v.literal(CHECKPOINT_FORMAT),
  room: RoomSchema,
  term: TermSchema,
  /** The keys of the holders' copies derive from it. Each new host draws its own. */
  vault: v.string(),
  attachmentKey: v.nullable(v.string()),
  /** By device. */
  ledgers: v.record(v.string(), LedgerSchema),
  confidences: ConfidencesSchema,
  letters: v.array(KeptLetterSchema),
  /** The engine's snapshot, which only its mode can check. */
  match: v.unknown(),
});
export type Checkpoint = Omit<v.InferOutput<typeof CheckpointSchema>, 'room'> & { room: Room };

/** Null if it is damaged, or of another format. */
export function readCheckpoint(data: unknown): Checkpoint | null {
  if (!v.is(v.object({ room: v.unknown() }), data)) return null;
  const checkpoint = { ...data, room: upgradePhrases(data.room) };
  return v.is(CheckpointSchema, checkpoint) ? checkpoint : null;
}

/** For a room of which there is nothing but what every member knows. */
export const bareCheckpoint = (platform: Platform, room: Room): Checkpoint => ({
  format: CHECKPOINT_FORMAT,
  room,
  term: firstTerm(room.branch, 0, room.hosts[0]!),
  vault: randomHex(platform),
  attachmentKey: null,
  ledgers: {},
  confidences: NO_CONFIDENCES,
  letters: [],
  match: null,
});

/** An attachment is large and seldom changes, so it is stored and sent apart from checkpoints. */
export interface SealedAttachment {
  id: string;
  sealed: Uint8Array;
}

export interface Attachment extends SealedAttachment {
  key: string;
  data: unknown;
}

export function newAttachment(platform: Platform, data: unknown): Attachment {
  const key = randomHex(platform, 32);
  let sealed: Uint8Array | undefined;
  return {
    id: derive(key, 'id').slice(0, 16),
    key,
    data,
    // Solo play never asks for it.
    get sealed() {
      return (sealed ??= seal(platform, key, data));
    },
  };
}

/** All that a host starts from. */
export interface SavedRoom {
  checkpoint: Checkpoint;
  attachment: Attachment | null;
}

/** The attachment is left out if it is damaged, or not the one that the checkpoint names. */
export function withAttachment(checkpoint: Checkpoint, found: SealedAttachment | null): SavedRoom {
  const key = checkpoint.attachmentKey;
  if (!key || !found || found.id !== checkpoint.room.attachment?.id)
    return { checkpoint, attachment: null };
  try {
    return { checkpoint, attachment: { ...found, key, data: unseal(key, found.sealed) } };
  } catch {
    return { checkpoint, attachment: null };
  }
}

// A whole room, as its host stores it and as it is sealed for the holders.
import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { fieldsIn, firstValuesIn, type Features } from '../model/feature';
import type { Room } from '../model/room';
import { readRoom } from '../model/whole-room';
import type { Platform } from '../platform';
import { RefusalsSchema } from '../protocol/messages';
import { derive, randomHex, seal, unseal } from '../protocol/secrets';
import { firstTerm, TermSchema } from '../protocol/term';

export const CHECKPOINT_FORMAT = 3;

/** What a device has had settled. The refusals are kept in case their answer was lost. */
const LedgerSchema = v.object({ instance: v.string(), done: v.number(), refusals: RefusalsSchema });
export type Ledger = v.InferOutput<typeof LedgerSchema>;

const CheckpointSchema = v.object({
  format: v.literal(CHECKPOINT_FORMAT),
  room: v.unknown(),
  term: TermSchema,
  /** The keys of the holders' copies derive from it. Each new host draws its own. */
  keySeed: v.string(),
  attachmentKey: v.nullable(v.string()),
  /** By device. */
  ledgers: v.record(v.string(), LedgerSchema),
  /** The lines that members have written for the next game. */
  contributions: v.array(v.object({ seat: SeatIdSchema, text: v.string() })),
  /** The engine's snapshot, which only its mode can check. */
  match: v.unknown(),
});

/** A feature adds what its host keeps from the guests with `declare module`. */
export interface CheckpointFields {}
export type Checkpoint = v.InferOutput<typeof CheckpointSchema> & CheckpointFields & { room: Room };

/** Reads format 2, in which two fields had other names. */
const Format2Schema = v.pipe(
  v.looseObject({ format: v.literal(2), vault: v.string(), confidences: v.looseObject({}) }),
  v.transform(({ vault, confidences, ...same }) => ({
    ...same,
    ...confidences,
    format: 3,
    keySeed: vault,
  })),
);

export function readCheckpoint(stored: unknown, features: Features): Checkpoint | null {
  const upgraded = v.safeParse(Format2Schema, stored);
  const schema = v.object({ ...fieldsIn('checkpoint', features), ...CheckpointSchema.entries });
  const parsed = v.safeParse(schema, upgraded.success ? upgraded.output : stored);
  const room = parsed.success && readRoom(parsed.output.room, features);
  return room ? ({ ...parsed.output, room } as Checkpoint) : null;
}

/** For a room of which there is nothing but what every member knows. */
export const bareCheckpoint = (platform: Platform, room: Room): Checkpoint => ({
  ...(firstValuesIn('checkpoint', platform.features) as CheckpointFields),
  format: CHECKPOINT_FORMAT,
  room,
  term: firstTerm(room.branch, 0, room.hosts[0]!),
  keySeed: randomHex(platform),
  attachmentKey: null,
  ledgers: {},
  contributions: [],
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

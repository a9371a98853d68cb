// The chat's part of the room's data.
import * as v from 'valibot';
import { SeatIdSchema } from '../../../engine';
import type { ValuesOfFields } from '../../../room/model/feature';

export const MAX_CHAT_LENGTH = 200;
export const CHAT_LINES_KEPT = 50;

/** `n` counts a room's lines. */
const ChatLineSchema = v.object({ n: v.number(), seat: SeatIdSchema, text: v.string() });
export type ChatLine = v.InferOutput<typeof ChatLineSchema>;

/** A line that a game lets only some seats hear, such as those who have guessed the word. */
const WhisperSchema = v.object({ ...ChatLineSchema.entries, to: v.array(SeatIdSchema) });
export type Whisper = v.InferOutput<typeof WhisperSchema>;

export const fields = {
  room: {
    /** The latest lines that everyone may hear. Keyed by number, so that a new line is a small patch. */
    chat: v.optional(v.record(v.string(), ChatLineSchema), {}),
    nextLine: v.optional(v.number(), 0),
  },
  options: { chat: v.optional(v.boolean(), true) },
  checkpoint: { whispers: v.optional(v.array(WhisperSchema), []) },
  matchView: { whispers: v.optional(v.array(ChatLineSchema), []) },
};

declare module '../../../room/model/room' {
  interface RoomFields extends ValuesOfFields<typeof fields.room> {}
  interface OptionFields extends ValuesOfFields<typeof fields.options> {}
}
declare module '../../../room/failover/checkpoint' {
  interface CheckpointFields extends ValuesOfFields<typeof fields.checkpoint> {}
}
declare module '../../../room/protocol/views' {
  interface MatchViewFields extends Partial<ValuesOfFields<typeof fields.matchView>> {}
}

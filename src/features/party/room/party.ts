// A party night's part of the room's data.
import * as v from 'valibot';
import { SeatIdSchema, PhraseSchema } from '../../../engine';
import type { Modes, ValuesOfFields } from '../../../room/model/feature';
import { chooseMode } from '../../../room/model/games';
import { ModeIdSchema } from '../../../room/model/limits';
import { PlacingsSchema, type Frozen, type RoomDraft } from '../../../room/model/room';

export const MAX_PLAYLIST = 12;
export const MAX_TEAMS = 6;
/** How the id of one of the mascot's lines begins. */
export const MASCOT_LINE = 'mascot:';

/** `gained` is what the latest game added to `points`. */
const score = { place: v.number(), points: v.number(), gained: v.number() };

const PartySchema = v.object({
  playlist: v.array(ModeIdSchema),
  /** Games finished. When it equals the playlist's length, first place is the champion. */
  played: v.number(),
  standings: v.array(v.object({ seat: SeatIdSchema, ...score })),
  /** Empty unless the night is played in teams. */
  teams: v.array(v.object({ team: v.number(), ...score })),
  /** Each finished game, with the places of those who can take points. Its winners may be bots who cannot. */
  games: v.array(v.object({ mode: ModeIdSchema, ...PlacingsSchema.entries })),
  highlights: v.array(
    v.object({
      seat: SeatIdSchema,
      picture: v.pipe(v.string(), v.regex(/^[0-9a-f]{1,256}$/)),
      title: PhraseSchema,
      /** From 0, among the highlights of its game. Those of a game without a winner come after all others. */
      rank: v.optional(v.number()),
    }),
  ),
  /** The mascot's lines that the host's device had shown before tonight, oldest first. */
  heard: v.optional(v.array(v.string()), []),
});

export type PartyDraft = v.InferOutput<typeof PartySchema>;
export type Party = Frozen<PartyDraft>;

export const fields = {
  room: { party: v.optional(v.nullable(PartySchema), null) },
  /** From 0, on a night that is played in teams. */
  member: { team: v.optional(v.nullable(v.number()), null) },
};

declare module '../../../room/model/room' {
  interface RoomFields extends ValuesOfFields<typeof fields.room> {}
  interface MemberFields extends ValuesOfFields<typeof fields.member> {}
}

export const nextGame = (party: Party | null): string | undefined => party?.playlist[party.played];

export const isNightOver = (party: Party | null): boolean => party !== null && !nextGame(party);

export const newParty = (playlist: string[], played: readonly string[] = []): PartyDraft => ({
  playlist,
  played: 0,
  standings: [],
  teams: [],
  games: [],
  highlights: [],
  heard: played.filter((id) => id.startsWith(MASCOT_LINE)),
});

/** Makes the night's next game the room's, if one is left. */
export function turnToNextGame(draft: RoomDraft, modes: Modes): void {
  const next = nextGame(draft.party);
  if (next) chooseMode(draft, next, modes);
}

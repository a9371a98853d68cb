// What a guest is sent of the room and of the match.
import * as v from 'valibot';
import { SeatIdSchema, type FinalResult, type SeatId } from '../../engine';
import { requiredIn, type Features } from '../model/feature';
import { PlacingsSchema } from '../model/room';
import { HostNotesSchema } from '../model/view';
import { roomSchemaWith } from '../model/whole-room';
import { Time } from './messages';

/** A feature adds what it tells one seat with `declare module`. */
export interface MatchViewFields {}

export interface MatchView extends MatchViewFields {
  /** Unique across rooms. */
  id: string;
  mode: string;
  key: string;
  view: { phase: string };
  /** This seat's record from the mode's `record`, or null. */
  record: unknown;
  /** Set on the match's last screen. */
  ending: (FinalResult & { forfeits: SeatId[] }) | null;
}

export const MatchViewSchema = v.object({
  id: v.string(),
  mode: v.string(),
  key: v.string(),
  view: v.looseObject({ phase: v.string() }),
  record: v.unknown(),
  ending: v.nullable(
    v.object({
      since: Time,
      until: Time,
      ...PlacingsSchema.entries,
      forfeits: v.array(SeatIdSchema),
    }),
  ),
});

export const viewSchemasWith = (features: Features): Record<'room' | 'match', v.GenericSchema> => ({
  room: v.object({
    room: roomSchemaWith(features),
    notes: v.object({ ...HostNotesSchema.entries, ...requiredIn('notes', features) }),
  }),
  match: v.nullable(v.object({ ...MatchViewSchema.entries, ...requiredIn('matchView', features) })),
});

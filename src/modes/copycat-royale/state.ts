import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { PictureSchema } from '../../pixels/schema';
import { DrawingSchema, type SubmissionRefusal } from '../../pixels/submission';
import { TitledSchema, DrawnSchema } from '../../kit/copying/reference';
import { CopySchema } from '../../kit/copying/round';
import { ROUND_SETTINGS } from '../../kit/copying/settings';
import { WATCHED } from '../../kit/copying/watching';
import { DRAWING_ACTIONS } from '../../kit/drawing';
import { HideActionSchema } from '../../kit/hiding';
import { byPhase, SeatsSchema, TIMED, type During } from '../../kit/phases';

export const ActionSchema = v.variant('type', [...DRAWING_ACTIONS, HideActionSchema]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type Reason = SubmissionRefusal;

const ReferenceSchema = v.object({
  ...TitledSchema.entries,
  /** Null for a library sprite. */
  author: v.nullable(SeatIdSchema),
});
export type Reference = v.InferOutput<typeof ReferenceSchema>;

const FinalPlaceSchema = v.object({
  seat: SeatIdSchema,
  place: v.number(),
  /** The last round played, and the accuracy in it: none for those still in at an early finish. */
  round: v.number(),
  accuracy: v.nullable(v.number()),
});
export type FinalPlace = v.InferOutput<typeof FinalPlaceSchema>;

const common = {
  ...TIMED,
  /** From 1; 0 until the players' own pictures are in. */
  round: v.number(),
  /** Those who began this round. The cut takes effect when its results have been shown. */
  alive: SeatsSchema,
  /** Those whose place is settled, best first. */
  standings: v.array(FinalPlaceSchema),
};
const originals = v.array(v.object({ seat: SeatIdSchema, picture: PictureSchema }));

/** The phases that hold no secret, and so look the same in the state and in every view. */
const openPhases = {
  countdown: {},
  'royale-results': {
    /** Its picture is null once the owner has hidden it. */
    reference: v.object({ ...ReferenceSchema.entries, picture: v.nullable(PictureSchema) }),
    /** Best first. The last `cut` of them are out. */
    copies: v.array(CopySchema),
    cut: v.number(),
  },
};

export const StateSchema = byPhase(
  {
    ...common,
    settings: v.object({
      ...ROUND_SETTINGS,
      originalSeconds: v.number(),
      winnerSeconds: v.number(),
    }),
    originals,
    /** Those whose original the owner has hidden. */
    hidden: SeatsSchema,
    used: v.array(PictureSchema),
    drawn: DrawnSchema,
    over: v.boolean(),
  },
  {
    ...openPhases,
    'royale-initial-drawing': { drawing: DrawingSchema },
    'royale-show-reference': { reference: ReferenceSchema },
    'royale-drawing': { reference: ReferenceSchema, drawing: DrawingSchema },
    'royale-winner': {},
  },
);
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Name extends State['phase']> = During<State, Name>;

export const ViewSchema = byPhase(
  { ...common, strict: v.boolean() },
  {
    ...openPhases,
    /** `leftOut` tells the viewer, in the first round, that their own picture had too few cells. */
    'royale-show-reference': { reference: ReferenceSchema, leftOut: v.boolean() },
    'royale-initial-drawing': WATCHED,
    'royale-drawing': WATCHED,
    'royale-winner': { originals },
  },
);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Name extends View['phase']> = During<View, Name>;

import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { DrawingSchema, type SubmissionRefusal } from '../../pixels/submission';
import { TitledSchema } from '../../kit/copying/reference';
import { CopySchema } from '../../kit/copying/round';
import { ROUND_SETTINGS } from '../../kit/copying/settings';
import { WATCHED } from '../../kit/copying/watching';
import { DRAWING_ACTIONS } from '../../kit/drawing';
import { byPhase, TIMED, type During } from '../../kit/phases';
import { LEVELS } from './settings';

export const ActionSchema = v.variant('type', [
  ...DRAWING_ACTIONS,
  v.object({ type: v.literal('again') }),
  v.object({ type: v.literal('finish') }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type Reason = SubmissionRefusal;

export const LevelSchema = v.picklist(LEVELS);
/** Sprite ids. */
export const SeenSchema = v.array(v.string());

/** A finished round: the player's copy, and how good it was. */
export const AttemptSchema = v.object({
  ...TitledSchema.entries,
  level: LevelSchema,
  strict: v.boolean(),
  accuracy: v.number(),
  tookMs: v.number(),
});
export type Attempt = v.InferOutput<typeof AttemptSchema>;

const common = {
  round: v.number(),
  /** Of this round's sprite, which may be borrowed from another level than the chosen one. */
  level: LevelSchema,
};

export const StateSchema = byPhase(
  {
    ...common,
    settings: v.omit(v.object({ ...ROUND_SETTINGS, level: LevelSchema }), ['resultSeconds']),
    seat: SeatIdSchema,
    seen: SeenSchema,
    reference: TitledSchema,
    attempts: v.array(AttemptSchema),
    over: v.boolean(),
  },
  {
    memorize: TIMED,
    drawing: { ...TIMED, drawing: DrawingSchema },
    'copycat-result': { copy: CopySchema },
  },
);
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Name extends State['phase']> = During<State, Name>;

export const ViewSchema = byPhase(
  { ...common, chosenLevel: LevelSchema, strict: v.boolean() },
  {
    /** The device keeps `seen`. It is given only while the sprite shows, since its last id names that. */
    memorize: { ...TIMED, reference: TitledSchema, seen: SeenSchema },
    drawing: WATCHED,
    'copycat-result': { reference: TitledSchema, copy: CopySchema },
  },
);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Name extends View['phase']> = During<View, Name>;

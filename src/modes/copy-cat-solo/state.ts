import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import {
  DraftActionSchema,
  SubmitActionSchema,
  type SubmissionRefusal,
} from '../../pixels/submission';
import { TitledSchema } from '../../kit/copying/reference';
import { CopySchema } from '../../kit/copying/round';
import { ROUND_SETTINGS } from '../../kit/copying/settings';
import { drawingSchema, drawingViewSchema, timedSchema } from '../../kit/copying/stages';
import { LEVELS } from './settings';

export const ActionSchema = v.variant('type', [
  DraftActionSchema,
  SubmitActionSchema,
  v.object({ type: v.picklist(['again', 'finish']) }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

/** Why the rules may refuse. */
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

const OPEN_STAGES = [
  timedSchema('memorize', { reference: TitledSchema }),
  /** It has no timer, and waits for the player. */
  v.object({
    phase: v.literal('copycat-result'),
    reference: TitledSchema,
    copy: CopySchema,
  }),
] as const;

export const StateSchema = v.object({
  settings: v.omit(v.object({ ...ROUND_SETTINGS, level: LevelSchema }), ['resultSeconds']),
  seat: SeatIdSchema,
  round: v.number(),
  /** Of this round's sprite, which may be borrowed from another level than the chosen one. */
  level: LevelSchema,
  seen: SeenSchema,
  attempts: v.array(AttemptSchema),
  over: v.boolean(),
  stage: v.variant('phase', [
    ...OPEN_STAGES,
    drawingSchema('drawing', { reference: TitledSchema }),
  ]),
});
export type State = v.InferOutput<typeof StateSchema>;
export type Stage<Phase = string> = Extract<State['stage'], { phase: Phase }>;

export const ViewSchema = v.intersect([
  v.object({
    round: v.number(),
    level: LevelSchema,
    chosenLevel: LevelSchema,
    /** For the device to keep. Given while the sprite shows, since its last id names that. */
    seen: v.nullable(SeenSchema),
    strict: v.boolean(),
  }),
  v.variant('phase', [...OPEN_STAGES, drawingViewSchema('drawing')]),
]);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewIn<Phase> = Extract<View, { phase: Phase }>;

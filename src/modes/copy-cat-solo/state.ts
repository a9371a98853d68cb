import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import {
  DraftActionSchema,
  DrawingSchema,
  DrawingViewSchema,
  SubmitActionSchema,
  type SubmissionRefusal,
} from '../../pixels/submission';
import { TitledSchema } from '../shared/copying/reference';
import { CopySchema, TIMED } from '../shared/copying/round';
import { ROUND_SETTINGS } from '../shared/copying/settings';
import { LEVELS } from './settings';

export const ActionSchema = v.variant('type', [
  DraftActionSchema,
  SubmitActionSchema,
  v.object({ type: v.literal('again') }),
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
  v.object({ phase: v.literal('memorize'), ...TIMED, reference: TitledSchema }),
  v.object({
    phase: v.literal('copycat-result'),
    ...TIMED,
    reference: TitledSchema,
    copy: CopySchema,
  }),
] as const;

export const StateSchema = v.object({
  settings: v.object({ ...ROUND_SETTINGS, level: LevelSchema }),
  seat: SeatIdSchema,
  round: v.number(),
  /** Of this round's sprite, which may be borrowed from another level than the chosen one. */
  level: LevelSchema,
  seen: SeenSchema,
  attempts: v.array(AttemptSchema),
  over: v.boolean(),
  stage: v.variant('phase', [
    ...OPEN_STAGES,
    v.object({ phase: v.literal('drawing'), reference: TitledSchema, drawing: DrawingSchema }),
  ]),
});
export type State = v.InferOutput<typeof StateSchema>;
export type Stage<Phase = string> = Extract<State['stage'], { phase: Phase }>;

export const ViewSchema = v.intersect([
  v.object({
    round: v.number(),
    level: LevelSchema,
    chosenLevel: LevelSchema,
    strict: v.boolean(),
  }),
  v.variant('phase', [
    ...OPEN_STAGES,
    v.object({ phase: v.literal('drawing'), drawing: DrawingViewSchema }),
  ]),
]);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewIn<Phase> = Extract<View, { phase: Phase }>;

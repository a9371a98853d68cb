import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { AnyPictureSchema } from '../../pixels/schema';
import {
  DraftActionSchema,
  DrawingSchema,
  SubmitActionSchema,
  type SubmissionRefusal,
} from '../../pixels/submission';
import { CanvasSizeSchema } from '../../kit/drawing/size';
import type { PromptContent } from '../../kit/prompts';
import type { SceneContent } from '../../kit/prompts/built-in';
import { LineSchema, TypedSchema, type WritingRefusal } from '../../kit/writing';

export type Content = SceneContent & PromptContent;

export const IndexSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
export const LanguageSchema = v.picklist(['en', 'de']);

const PromptSchema = v.object({
  artist: SeatIdSchema,
  text: LineSchema,
  /** Pasted or written for this room, and so in one language only. */
  isOwn: v.boolean(),
  /** Who wrote it in the lobby. They know the truth, so they do not pick. */
  author: v.nullable(SeatIdSchema),
});
export type Prompt = v.InferOutput<typeof PromptSchema>;

const ExhibitSchema = v.object({
  prompt: PromptSchema,
  picture: AnyPictureSchema,
  hidden: v.boolean(),
  titleHidden: v.boolean(),
});
export type Exhibit = v.InferOutput<typeof ExhibitSchema>;

const LieSchema = v.object({
  seat: SeatIdSchema,
  text: LineSchema,
  /** Null for a bot's, which is one of our scenes and can be shown in either. */
  language: v.nullable(LanguageSchema),
});
export type Lie = v.InferOutput<typeof LieSchema>;

/** One of the choices under a picture. With no liars and not true, it is the game's own decoy. */
const TitleSchema = v.object({
  text: LineSchema,
  isTrue: v.boolean(),
  liars: v.array(SeatIdSchema),
  /** Spectators too, whose picks score nothing. */
  pickers: v.array(SeatIdSchema),
  hidden: v.boolean(),
});
export type Title = v.InferOutput<typeof TitleSchema>;

const common = {
  settings: v.object({
    canvas: CanvasSizeSchema,
    drawSeconds: v.number(),
    writeSeconds: v.number(),
    pickSeconds: v.number(),
    resultsSeconds: v.number(),
  }),
  players: v.array(v.object({ seat: SeatIdSchema, score: v.number() })),
  /** For each round, one for each player. */
  prompts: v.array(v.array(PromptSchema)),
  round: IndexSchema,
  /** The pictures of all rounds so far, in the order in which they are shown. */
  exhibits: v.array(ExhibitSchema),
  /** The index of the exhibit that is on show, or comes next. */
  current: IndexSchema,
  /** Who let their last task pass. */
  missed: v.array(SeatIdSchema),
  /** Whose picture had too few cells. They are told under the round's first picture. */
  leftOut: v.array(SeatIdSchema),
  startsAt: v.number(),
  endsAt: v.number(),
};
const titles = v.array(TitleSchema);

export const StateSchema = v.variant('phase', [
  v.object({ ...common, phase: v.literal('countdown') }),
  v.object({ ...common, phase: v.literal('drawing'), drawing: DrawingSchema }),
  v.object({ ...common, phase: v.literal('lying'), lies: v.array(LieSchema) }),
  v.object({ ...common, phase: v.literal('picking'), titles }),
  v.object({ ...common, phase: v.literal('reveal'), titles, beat: IndexSchema }),
  v.object({ ...common, phase: v.literal('scores'), titles }),
  v.object({ ...common, phase: v.literal('results'), over: v.boolean() }),
]);
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Phase extends State['phase']> = Extract<State, { phase: Phase }>;

export const ActionSchema = v.variant('type', [
  DraftActionSchema,
  SubmitActionSchema,
  /** `language` is the device's, for a title whose words do not tell. */
  v.object({ type: v.literal('lie'), text: TypedSchema, language: v.nullable(LanguageSchema) }),
  v.object({ type: v.literal('pick'), title: IndexSchema }),
  v.object({ type: v.literal('hide-picture'), exhibit: IndexSchema, hidden: v.boolean() }),
  v.object({ type: v.literal('hide-title'), title: IndexSchema, hidden: v.boolean() }),
  v.object({ type: v.literal('next') }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type Reason =
  | SubmissionRefusal
  | WritingRefusal
  | 'is-truth'
  | 'knows-truth'
  | 'own-title'
  | 'already-picked'
  | 'not-shown'
  | 'too-soon';

export const onShow = ({ exhibits, current }: State): Exhibit => exhibits[current]!;

import * as v from 'valibot';
import { PhraseSchema, SeatIdSchema, seatsOf, type Context, type SeatId } from '../../engine';
import { AnyPictureSchema } from '../../pixels/schema';
import { DrawingSchema, type SubmissionRefusal } from '../../pixels/submission';
import { CanvasSizeSchema, DRAWING_ACTIONS } from '../../kit/drawing';
import { HideActionSchema } from '../../kit/hiding';
import { byPhase, IndexSchema, NextActionSchema, SeatsSchema, TIMED } from '../../kit/phases';
import type { During, Progress } from '../../kit/phases';
import type { PromptContent } from '../../kit/prompts';
import type { SceneContent } from '../../kit/prompts/built-in';
import { VoteActionSchema, type VotingRefusal } from '../../kit/voting';
import { WriteActionSchema, type WritingRefusal } from '../../kit/writing';

export type Content = SceneContent & PromptContent;
export type Ctx = Context<Content>;

export const LanguageSchema = v.pipe(v.string(), v.maxLength(35));

const PromptSchema = v.object({
  artist: SeatIdSchema,
  text: PhraseSchema,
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
  text: PhraseSchema,
  /** Null for a bot's, which is one of our scenes and can be shown in any. */
  language: v.nullable(LanguageSchema),
});

/** One of the choices under a picture. With no liars and not true, it is the game's own decoy. */
const TitleSchema = v.object({
  /** Written text is already levelled. A built-in scene is levelled by the screen that words it. */
  text: PhraseSchema,
  isTrue: v.boolean(),
  liars: SeatsSchema,
  /** Spectators too, whose picks score nothing. */
  pickers: SeatsSchema,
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
  missed: SeatsSchema,
  /** Whose picture had too few cells. They are told under the round's first picture. */
  leftOut: SeatsSchema,
  ...TIMED,
};
const titles = v.array(TitleSchema);

export const StateSchema = byPhase(common, {
  countdown: {},
  drawing: { drawing: DrawingSchema },
  lying: { lies: v.array(LieSchema) },
  picking: { titles },
  /** `beat` counts the titles that have been revealed before the one on show. */
  reveal: { titles, beat: IndexSchema },
  scores: { titles },
  results: { over: v.boolean() },
});
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Name extends State['phase']> = During<State, Name>;

export const ActionSchema = v.variant('type', [
  ...DRAWING_ACTIONS,
  /** `language` is the device's, for a title whose words do not tell. */
  v.object({ ...WriteActionSchema.entries, language: v.nullable(LanguageSchema) }),
  VoteActionSchema,
  HideActionSchema,
  NextActionSchema,
]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type Reason = SubmissionRefusal | WritingRefusal | VotingRefusal | 'is-truth' | 'too-soon';

export const onShow = ({ exhibits, current }: State): Exhibit => exhibits[current]!;

export const promptFor = ({ prompts, round }: State, seat: SeatId | null): Prompt | undefined =>
  prompts[round]!.find(({ artist }) => artist === seat);

export const liars = (state: InPhase<'lying'>): Progress => ({
  asked: seatsOf(state.players).filter((seat) => seat !== onShow(state).prompt.artist),
  done: seatsOf(state.lies),
});

export function pickers(state: InPhase<'picking'>): Progress {
  const { artist, author } = onShow(state).prompt;
  const asked = seatsOf(state.players).filter((seat) => seat !== artist && seat !== author);
  const picked = state.titles.flatMap((title) => title.pickers);
  return { asked, done: asked.filter((seat) => picked.includes(seat)) };
}

import * as v from 'valibot';
import {
  LanguageSchema,
  PhraseSchema,
  SeatIdSchema,
  seatsOf,
  type Context,
  type SeatId,
} from '../../engine';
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

const PromptSchema = v.object({
  artist: SeatIdSchema,
  text: PhraseSchema,
  /** Who wrote it in the lobby. They know the truth, so their pick does not count. */
  author: v.nullable(SeatIdSchema),
  /** False titles that were dealt with it. */
  spares: v.array(PhraseSchema),
});
export type Prompt = v.InferOutput<typeof PromptSchema>;

export const LikedLieSchema = v.object({
  text: PhraseSchema,
  liars: SeatsSchema,
  likes: v.number(),
});
export type LikedLie = v.InferOutput<typeof LikedLieSchema>;

const ExhibitSchema = v.object({
  prompt: PromptSchema,
  picture: AnyPictureSchema,
  hidden: v.boolean(),
  titleHidden: v.boolean(),
  /** Once it has been shown, and the most liked first. */
  liked: v.array(LikedLieSchema),
});
export type Exhibit = v.InferOutput<typeof ExhibitSchema>;

const TaskSchema = v.object({ seat: SeatIdSchema, exhibit: IndexSchema });
export type Task = v.InferOutput<typeof TaskSchema>;

/** One of the choices under a picture. With no liars and not true, it is the game's own decoy. */
const TitleSchema = v.object({
  /** Levelled, and in the room's language. */
  text: PhraseSchema,
  isTrue: v.boolean(),
  /** A person invented it. */
  isWritten: v.boolean(),
  liars: SeatsSchema,
  /** Spectators too, whose picks score nothing. */
  pickers: SeatsSchema,
  likes: SeatsSchema,
  hidden: v.boolean(),
});
export type Title = v.InferOutput<typeof TitleSchema>;

const common = {
  settings: v.object({
    writingLanguage: LanguageSchema,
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
  /** Who lies about which picture. In a crowd, several pictures get their lies at once. */
  tasks: v.array(TaskSchema),
  /** The text is null for a lie that is borrowed from the game. */
  lies: v.array(v.object({ seat: SeatIdSchema, text: v.nullable(PhraseSchema) })),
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
  lying: {},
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
  WriteActionSchema,
  /** Lets the game lie for the player, as bots do. */
  v.object({ type: v.literal('borrow') }),
  v.object({ type: v.literal('like'), entry: IndexSchema }),
  VoteActionSchema,
  HideActionSchema,
  NextActionSchema,
]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type Reason =
  SubmissionRefusal | WritingRefusal | VotingRefusal | 'is-truth' | 'already-hearted' | 'too-soon';

export const onShow = ({ exhibits, current }: State): Exhibit => exhibits[current]!;

export const promptFor = ({ prompts, round }: State, seat: SeatId | null): Prompt | undefined =>
  prompts[round]!.find(({ artist }) => artist === seat);

export const taskOf = ({ tasks }: State, liar: SeatId | null): Task | undefined =>
  tasks.find(({ seat }) => seat === liar);

/** The last picture that anybody has been shown. */
export const lastShown = ({ tasks, current }: State): number =>
  Math.max(current, ...tasks.map(({ exhibit }) => exhibit));

export const liars = ({ tasks, lies }: State): Progress => ({
  asked: seatsOf(tasks),
  done: seatsOf(lies),
});

/** A prompt's author is asked too, or everyone would know whose it is. */
export function pickers(state: InPhase<'picking'>): Progress {
  const asked = seatsOf(state.players).filter((seat) => seat !== onShow(state).prompt.artist);
  const picked = state.titles.flatMap((title) => title.pickers);
  return { asked, done: asked.filter((seat) => picked.includes(seat)) };
}

import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { CELLS, PALETTE, PictureSchema } from '../../pixels';
import { MasksSchema } from './hints';
import { CHOICES, LocalisedSchema, WordSchema } from './words';

export const MAX_GUESS_LENGTH = 60;

const below = (limit: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));
const ColourSchema = below(PALETTE.length);

/** An array, so that a stroke travels as a patch of single cells. */
export const CanvasSchema = v.pipe(v.array(ColourSchema), v.length(CELLS));

export const SolveSchema = v.object({ seat: SeatIdSchema, tookMs: v.number(), points: v.number() });

/** A wrong guess. Its text is null once the owner has hidden it. */
export const MissSchema = v.object({
  id: v.number(),
  seat: SeatIdSchema,
  text: v.nullable(v.string()),
});
export type Miss = v.InferOutput<typeof MissSchema>;

export const EndingSchema = v.picklist(['time', 'solved', 'artist-left', 'hidden']);
export type Ending = v.InferOutput<typeof EndingSchema>;

const PlayerSchema = v.object({
  seat: SeatIdSchema,
  score: v.number(),
  /** When the latest guesses came, to refuse a flood. */
  guessedAt: v.array(v.number()),
  /** The last guess, if it was close. */
  close: v.nullable(v.string()),
});
export type Player = v.InferOutput<typeof PlayerSchema>;

const FinishedTurnSchema = v.object({
  artist: SeatIdSchema,
  /** Null if the artist left before picking one. */
  name: v.nullable(LocalisedSchema),
  picture: PictureSchema,
  hidden: v.boolean(),
  solved: v.array(SolveSchema),
  ending: EndingSchema,
});
export type FinishedTurn = v.InferOutput<typeof FinishedTurnSchema>;

const common = {
  settings: v.object({
    laps: v.number(),
    drawSeconds: v.number(),
    hints: v.boolean(),
    customOnly: v.boolean(),
    chooseSeconds: v.number(),
    countdownSeconds: v.number(),
    revealSeconds: v.number(),
    resultsSeconds: v.number(),
  }),
  players: v.array(PlayerSchema),
  bots: v.array(SeatIdSchema),
  /** The artists of the turns to come. */
  queue: v.array(SeatIdSchema),
  finished: v.array(FinishedTurnSchema),
  startedAt: v.number(),
  endsAt: v.number(),
};

const turn = {
  ...common,
  artist: SeatIdSchema,
  /** Set while the artist is away: when the turn ends without them. */
  givenUpAt: v.nullable(v.number()),
};

export const StateSchema = v.variant('phase', [
  v.object({ ...turn, phase: v.literal('choosing'), offer: v.array(WordSchema) }),
  v.object({ ...turn, phase: v.literal('countdown'), word: WordSchema }),
  v.object({
    ...turn,
    phase: v.literal('guessing'),
    word: WordSchema,
    canvas: CanvasSchema,
    hints: v.number(),
    hintSeed: v.number(),
    masks: MasksSchema,
    solved: v.array(SolveSchema),
    /** A ring of the latest ones, so that a new guess changes one item of the view. */
    misses: v.array(MissSchema),
    missCount: v.number(),
  }),
  v.object({ ...common, phase: v.literal('reveal') }),
  v.object({ ...common, phase: v.literal('pixelguesser-results'), over: v.boolean() }),
]);
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Phase extends State['phase']> = Extract<State, { phase: Phase }>;
export type InTurn = InPhase<'choosing' | 'countdown' | 'guessing'>;

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('choose'), index: below(CHOICES) }),
  v.object({
    type: v.literal('paint'),
    /** Only the cells that have changed, each with its new colour. */
    cells: v.pipe(v.array(v.strictTuple([below(CELLS), ColourSchema])), v.maxLength(CELLS)),
  }),
  v.object({ type: v.literal('guess'), text: v.string() }),
  v.object({ type: v.literal('hide-guess'), id: v.number() }),
  v.object({
    type: v.literal('hide-drawing'),
    turn: v.pipe(v.number(), v.integer()),
    hidden: v.boolean(),
  }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

/** Why the rules may refuse. */
export type Reason =
  | 'late'
  | 'malformed'
  | 'not-artist'
  | 'artist-guessing'
  | 'already-solved'
  | 'guess-empty'
  | 'guess-too-long'
  | 'guess-flood';

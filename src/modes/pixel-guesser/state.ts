import * as v from 'valibot';
import { SeatIdSchema, PhraseSchema } from '../../engine';
import { AnyPictureSchema, CELLS, LARGE_SIDE, PALETTE } from '../../pixels';
import { CanvasSizeSchema } from '../../kit/drawing/size';
import { HideActionSchema } from '../../kit/hiding';
import { byPhase, SeatsSchema, TIMED, type During } from '../../kit/phases';
import { CHOICES, OfferedSchema } from './offers';
import { settings } from './settings';
import { WordSchema } from './words';

export const MAX_GUESS_LENGTH = 60;
const MOST_CELLS = LARGE_SIDE ** 2;

const below = (limit: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));
const ColourSchema = below(PALETTE.length);

/** An array, so that a stroke travels as a patch of single cells. */
export const CanvasSchema = v.pipe(
  v.array(ColourSchema),
  v.check(({ length }) => length === CELLS || length === MOST_CELLS),
);

export const SolveSchema = v.object({ seat: SeatIdSchema, tookMs: v.number(), points: v.number() });

/** A wrong guess. Only a bot's differs by language. Its text is null once the owner has hidden it. */
export const MissSchema = v.object({
  id: v.number(),
  seat: SeatIdSchema,
  text: v.nullable(PhraseSchema),
});
export type Miss = v.InferOutput<typeof MissSchema>;

/** `some-solved`: those who have not got it are idle or away, or bots that lack the word. */
export const EndingSchema = v.picklist([
  'time',
  'solved',
  'some-solved',
  'artist-idle',
  'artist-left',
  'hidden',
]);
export type Ending = v.InferOutput<typeof EndingSchema>;

const PlayerSchema = v.object({
  seat: SeatIdSchema,
  score: v.number(),
  /** When the latest guesses came, to refuse a flood. */
  guessedAt: v.array(v.number()),
  /** The last guess, if it was close. */
  close: v.nullable(v.string()),
  /** Has missed a turn, and is skipped until they give a sign of life. */
  benched: v.boolean(),
});
export type Player = v.InferOutput<typeof PlayerSchema>;

const FinishedTurnSchema = v.object({
  artist: SeatIdSchema,
  /** Null if the artist left before picking one. */
  name: v.nullable(PhraseSchema),
  picture: AnyPictureSchema,
  hidden: v.boolean(),
  solved: v.array(SolveSchema),
  ending: EndingSchema,
});
export type FinishedTurn = v.InferOutput<typeof FinishedTurnSchema>;

const common = {
  settings: v.object({
    laps: v.number(),
    theme: v.picklist(settings.theme.options),
    difficulty: v.picklist(settings.difficulty.options),
    drawSeconds: v.number(),
    canvasSize: CanvasSizeSchema,
    hints: v.boolean(),
    customOnly: v.boolean(),
    chooseSeconds: v.number(),
    countdownSeconds: v.number(),
    revealSeconds: v.number(),
    resultsSeconds: v.number(),
  }),
  players: v.array(PlayerSchema),
  bots: SeatsSchema,
  /** The artists of the turns to come. */
  queue: SeatsSchema,
  offered: v.array(OfferedSchema),
  finished: v.array(FinishedTurnSchema),
  ...TIMED,
};

const turn = {
  artist: SeatIdSchema,
  /** Set while the artist is away: when the turn ends without them. */
  givenUpAt: v.nullable(v.number()),
  /** Set while the artist has neither picked nor painted: when the turn ends for that. */
  startBy: v.nullable(v.number()),
};

export const StateSchema = byPhase(common, {
  choosing: { ...turn, offer: v.array(WordSchema) },
  countdown: { ...turn, word: WordSchema },
  guessing: {
    ...turn,
    word: WordSchema,
    canvas: CanvasSchema,
    hints: v.number(),
    hintSeed: v.number(),
    solved: v.array(SolveSchema),
    /** A ring of the latest ones, so that a new guess changes one item of the view. */
    misses: v.array(MissSchema),
    missCount: v.number(),
  },
  reveal: {},
  'pixelguesser-results': { over: v.boolean() },
});
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Name extends State['phase']> = During<State, Name>;
export type InTurn = InPhase<'choosing' | 'countdown' | 'guessing'>;

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('choose'), index: below(CHOICES) }),
  v.object({
    type: v.literal('paint'),
    /** Only the cells that have changed, each with its new colour. */
    cells: v.pipe(
      v.array(v.strictTuple([below(MOST_CELLS), ColourSchema])),
      v.maxLength(MOST_CELLS),
    ),
  }),
  v.object({ type: v.literal('guess'), text: v.string() }),
  v.object({ type: v.literal('rejoin') }),
  HideActionSchema,
]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type Reason =
  | 'late'
  | 'malformed'
  | 'not-artist'
  | 'artist-guessing'
  | 'already-solved'
  | 'guess-empty'
  | 'guess-too-long'
  | 'guess-flood';

export const isInTurn = (state: State): state is InTurn =>
  ['choosing', 'countdown', 'guessing'].includes(state.phase);

/** From 1. A reveal still belongs to the turn that it ends. */
export const turnNumber = (state: State): number => state.finished.length + Number(isInTurn(state));

import * as v from 'valibot';
import { PhraseSchema, SeatIdSchema } from '../../engine';
import type { Context, SeatId, SettingList, ValuesOf } from '../../engine';
import { HideActionSchema } from '../../kit/hiding';
import { byPhase, IndexSchema, NextActionSchema, SeatsSchema, TIMED } from '../../kit/phases';
import type { During } from '../../kit/phases';
import { resultSeconds, seconds } from '../../kit/phases/settings';
import { VoteActionSchema, type VotingRefusal } from '../../kit/voting';
import { WriteActionSchema, type WritingRefusal } from '../../kit/writing';
import { painted } from '../../pixels/paint';
import type { PhraseContent } from '../../pixels/phrasebook';
import { emptyPicture, LARGE_SIDE, type Picture } from '../../pixels/picture';
import { wordById } from '../../pixels/words';

export const settings = {
  rounds: { kind: 'choice', default: 'auto', options: ['auto', '1', '2', '3', '4', '6', '8'] },
  turnSeconds: seconds(20, 5, 120),
  talkSeconds: seconds(60, 10, 300),
  voteSeconds: seconds(25, 10, 120),
  resultsSeconds: resultSeconds(20),
} as const satisfies SettingList;
export type Settings = ValuesOf<typeof settings>;

export const LAPS = 2;
export const BLANK = emptyPicture(LARGE_SIDE);
/** The palette's colours that are easiest to tell apart come first. Each has a pattern of its own. */
const COLOURS = [5, 8, 11, 9, 14, 12, 6, 13, 3, 15, 10, 2];

const CellsSchema = v.array(v.pipe(IndexSchema, v.maxValue(BLANK.length - 1)));
export const StrokesSchema = v.array(v.object({ seat: SeatIdSchema, cells: CellsSchema }));
export type Stroke = v.InferOutput<typeof StrokesSchema>[number];
export const VotesSchema = v.array(v.object({ seat: SeatIdSchema, suspect: SeatIdSchema }));
/** The last two are rounds without points: somebody left, or nobody voted. */
export const OutcomeSchema = v.picklist(['escaped', 'named', 'caught', 'left', 'unvoted']);
export type Outcome = v.InferOutput<typeof OutcomeSchema>;

const RoundSchema = v.object({
  word: v.pipe(
    v.string(),
    v.check((id) => !!wordById(id)),
  ),
  impostor: SeatIdSchema,
  /** Who takes part, in the order of their turns. */
  cast: SeatsSchema,
  /** One for each turn so far. It is empty if the turn was missed. */
  strokes: StrokesSchema,
  hidden: v.boolean(),
  /** Those between whom the first vote was tied. */
  tied: SeatsSchema,
  votes: VotesSchema,
  guess: v.nullable(v.object({ text: PhraseSchema, hidden: v.boolean() })),
  outcome: v.nullable(OutcomeSchema),
});
export type Round = v.InferOutput<typeof RoundSchema>;

export const StateSchema = byPhase(
  {
    ...TIMED,
    seconds: v.object({
      turn: v.number(),
      talk: v.number(),
      vote: v.number(),
      results: v.number(),
    }),
    length: IndexSchema,
    /** A player's position gives their colour. */
    players: SeatsSchema,
    bots: SeatsSchema,
    /** The last is the present one. */
    rounds: v.pipe(v.array(RoundSchema), v.minLength(1)),
  },
  {
    briefing: { ready: SeatsSchema },
    drawing: {},
    talking: { ready: SeatsSchema },
    voting: { suspects: SeatsSchema },
    tally: {},
    unmasking: {},
    guessing: {},
    verdict: {},
    results: { over: v.boolean() },
  },
);
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Name extends State['phase']> = During<State, Name>;
export type Ctx = Context<PhraseContent>;

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  /** All of this turn's cells so far. */
  v.object({ type: v.literal('paint'), cells: CellsSchema, isDone: v.boolean() }),
  VoteActionSchema,
  WriteActionSchema,
  HideActionSchema,
  NextActionSchema,
]);
export type Action = v.InferOutput<typeof ActionSchema>;
export type Reason = VotingRefusal | WritingRefusal | 'no-cells' | 'no-ink' | 'too-soon' | 'late';

export const roundOf = ({ rounds }: State): Round => rounds.at(-1)!;

export const withRound = <Now extends State>(state: Now, change: Partial<Round>): Now => ({
  ...state,
  rounds: state.rounds.with(-1, { ...roundOf(state), ...change }),
});

/** How many cells a turn may add. A crowd gets fewer, or the picture would say too much. */
export const inkFor = ({ length }: readonly SeatId[]): number =>
  length <= 4 ? 8 : length <= 8 ? 6 : 4;

export const colourOf = (seat: SeatId, players: readonly SeatId[]): number =>
  COLOURS[players.indexOf(seat)]!;

export const pictureOf = (strokes: readonly Stroke[], players: readonly SeatId[]): Picture =>
  strokes.reduce(
    (picture, { seat, cells }) => painted(picture, cells, colourOf(seat, players)),
    BLANK,
  );

/** Those with the most votes. */
export function accusedIn({ cast, votes }: Pick<Round, 'cast' | 'votes'>): SeatId[] {
  const count = (seat: SeatId): number => votes.filter(({ suspect }) => suspect === seat).length;
  const most = Math.max(1, ...cast.map(count));
  return cast.filter((seat) => count(seat) === most);
}

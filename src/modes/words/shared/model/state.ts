import * as v from 'valibot';
import {
  allows,
  SeatIdSchema,
  type MatchEvent,
  type Refusal,
  type SettingList,
} from '../../../../engine';
import { tableActionSchema, tableSchema, type Table } from '../../../../engine/tables';
import { RulingSchema } from '../../../../words/answers/rulings';
import { GRADES, VERDICTS } from '../../../../words/answers/verdict';
import { QuestionKindSchema } from '../../../../words/kind';
import { MAX_CELL_LENGTH } from '../../../../words/list';
import { WordSchema } from '../../../../words/word';
import type { CommonSettings } from './settings';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Seats = v.array(SeatIdSchema);

/**
 * `buzzer` and `answering` are the TV Quiz Show's two halves of a `question`. Only Study has a
 * `flashcard`. In `tables`, each team or pupil goes through the other phases at a table of their own.
 */
export const PhaseSchema = v.picklist([
  'countdown',
  'teams',
  'tables',
  'flashcard',
  'question',
  'buzzer',
  'answering',
  'reveal',
  'results',
]);
export type Phase = v.InferOutput<typeof PhaseSchema>;

const TypedSchema = v.pipe(v.string(), v.maxLength(MAX_CELL_LENGTH));
/** The place of a choice, or a typed text. */
export const GivenSchema = v.union([Count, TypedSchema]);

const PlaySchema = v.variant('type', [
  v.object({ type: v.literal('answer'), choice: Count }),
  v.object({ type: v.literal('write'), text: TypedSchema }),
  v.object({ type: v.picklist(['pass', 'next']) }),
]);
/** What can be done at a table. */
export type PlayAction = v.InferOutput<typeof PlaySchema>;

export const ActionSchema = v.variant('type', [
  ...PlaySchema.options,
  tableActionSchema('table', PlaySchema),
  v.object({ type: v.literal('team'), team: Count }),
  v.object({ type: v.literal('seen'), knew: v.boolean() }),
  /** On the revealed word, or on the `word` that the report names. */
  v.object({
    type: v.literal('rule'),
    text: TypedSchema,
    isRight: v.boolean(),
    word: v.optional(v.pick(WordSchema, ['prompt', 'answer', 'promptMedia'])),
  }),
  v.object({ type: v.picklist(['buzz', 'hold', 'finish']) }),
  /** These are the teacher's, in a lesson on the projector alone. */
  v.object({ type: v.literal('point'), team: Count, isGiven: v.boolean() }),
  v.object({ type: v.literal('mark'), isAgain: v.boolean() }),
  v.object({ type: v.picklist(['back', 'repeat']) }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type WordEvent = MatchEvent<Action>;
export type ActionEvent = Extract<WordEvent, { type: 'action' }>;
/** What an event did to the open question. */
export type QuestionStatus = 'open' | 'closed' | Refusal<Reason>;

/** Why the rules may refuse. */
export type Reason =
  | 'late'
  | 'malformed'
  | 'same-language'
  | 'no-part-of-speech'
  | 'no-pictures'
  | 'too-few-words'
  | 'not-your-turn'
  | 'already-answered'
  | 'buzzer-locked'
  | 'other-name'
  | 'struck-out'
  | 'not-your-card'
  | 'team-full';

const QuestionSchema = v.object({
  kind: v.optional(QuestionKindSchema),
  word: Count,
  choices: v.array(Count),
});

/** A word played. `marks` has a letter for each of `players`, and `given` follows those who answered. */
const RowSchema = v.object({
  ...QuestionSchema.entries,
  marks: v.string(),
  given: v.array(GivenSchema),
  /** The near misses that came before some of `given`, by its places. */
  nearMisses: v.optional(v.record(v.string(), TypedSchema)),
  /** By column, the marks that a later ruling has changed. The report has those, and its own rulings. */
  asPlayed: v.optional(v.record(v.string(), v.string())),
});
export type Row = v.InferOutput<typeof RowSchema>;

const TrySchema = v.object({
  given: GivenSchema,
  verdict: v.picklist(VERDICTS),
  grade: v.picklist(GRADES),
});
export type Try = v.InferOutput<typeof TrySchema>;

const AnswerSchema = v.object({
  seat: SeatIdSchema,
  ...TrySchema.entries,
  ms: v.number(),
  /** It is a near miss, and a second try may still follow. */
  isOpen: v.optional(v.boolean()),
  /** With own clocks, the second try is taken at least until then. */
  until: v.optional(v.number()),
  /** The near miss that this one followed. */
  first: v.optional(TrySchema),
});
export type Answer = v.InferOutput<typeof AnswerSchema>;

const PlayerSchema = v.object({
  seat: SeatIdSchema,
  score: v.number(),
  right: Count,
  timeMs: v.number(),
  /** How many words had been played when this player went out. */
  out: v.nullable(Count),
  /** For how many words running this player has been away. */
  awayFor: Count,
});
export type Player = v.InferOutput<typeof PlayerSchema>;

/** The engine's `ExtraTime`, and the question's usual time if each player has a clock of their own. */
const ExtraTimeSchema = v.object({
  factors: v.record(v.string(), v.number()),
  most: v.number(),
  clock: v.nullable(v.object({ leadMs: v.number(), usualMs: v.number() })),
});

const SharedSchema = v.object({
  phase: PhaseSchema,
  /** Counts phases, for the phase key. */
  step: Count,
  startedAt: v.number(),
  endsAt: v.number(),
  over: v.boolean(),
  players: v.array(PlayerSchema),
  question: v.nullable(QuestionSchema),
  /** By seat, the language that its screen had when the latest question opened. */
  askedIn: v.optional(v.record(v.string(), v.string())),
  answers: v.array(AnswerSchema),
  /** Who has been away at some time during the open question. */
  absent: Seats,
  log: v.array(RowSchema),
  /** For each word played at one of the `tables`, in turn, that table's place. */
  order: v.array(Count),
  bots: Seats,
  rulings: v.array(RulingSchema),
  /** In a reveal: how things stood before its word was scored, so that a ruling can score it again. */
  unsettled: v.nullable(
    v.object({
      players: v.array(PlayerSchema),
      own: v.unknown(),
      startedAt: v.number(),
      endsAt: v.number(),
    }),
  ),
  /** This reveal waits for the owner, who is looking at its answers. */
  isHeld: v.boolean(),
  /** As it stood when the latest question opened, if anybody had any. */
  extraTime: v.optional(ExtraTimeSchema),
});

/** The state of any word game; `own` is what that game adds. */
export interface Game<Own = unknown, Settings = CommonSettings> extends v.InferOutput<
  typeof SharedSchema
> {
  settings: Settings;
  own: Own;
  tables: Table<Game>[];
}

export function gameSchema<Own, Settings>(
  own: v.GenericSchema<unknown, Own>,
  list: SettingList,
  atTable: v.GenericSchema<unknown, Game> = v.never(),
): v.GenericSchema<unknown, Game<Own, Settings>> {
  const settings = v.custom<Settings>((values) =>
    Object.entries(list).every(([key, setting]) => allows(setting, Object(values)[key])),
  );
  const tables = v.array(tableSchema(atTable));
  return v.object({ ...SharedSchema.entries, settings, own, tables }) as never;
}

import * as v from 'valibot';
import { allows, SeatIdSchema, type SeatId, type SettingList } from '../../engine';
import { MAX_CELL_LENGTH } from '../../words/list';
import { VERDICTS } from '../../words/matching';
import type { CommonSettings } from './settings';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Seats = v.array(SeatIdSchema);

/** `buzzer` and `answering` are the TV Quiz Show's two halves of a `question`. Only Study has a `flashcard`. */
export const PhaseSchema = v.picklist([
  'countdown',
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

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('answer'), choice: Count }),
  v.object({ type: v.literal('write'), text: TypedSchema }),
  v.object({ type: v.literal('seen'), knew: v.boolean() }),
  v.object({ type: v.picklist(['buzz', 'pass', 'next', 'report', 'finish']) }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

/** Why the rules may refuse. */
export type Reason =
  | 'late'
  | 'malformed'
  | 'same-language'
  | 'no-part-of-speech'
  | 'too-few-words'
  | 'not-your-turn'
  | 'already-answered'
  | 'buzzer-locked'
  | 'struck-out'
  | 'not-your-card';

/** How a word went for a player. One letter each keeps 100 players' history small. */
export const MARKS = { right: 'r', wrong: 'w', silent: 's', notAsked: '-' } as const;
export type Mark = (typeof MARKS)[keyof typeof MARKS];
export type Marks = Map<SeatId, Mark>;

export const isMiss = (mark: string | undefined): boolean =>
  mark === MARKS.wrong || mark === MARKS.silent;

const QuestionSchema = v.object({ word: Count, choices: v.array(Count) });

const AnswerSchema = v.object({
  seat: SeatIdSchema,
  given: GivenSchema,
  verdict: v.picklist(VERDICTS),
  ms: v.number(),
});
export type Answer = v.InferOutput<typeof AnswerSchema>;

const PlayerSchema = v.object({
  seat: SeatIdSchema,
  score: v.number(),
  right: Count,
  timeMs: v.number(),
  /** How many words had been played when this player went out. */
  out: v.nullable(Count),
});
export type Player = v.InferOutput<typeof PlayerSchema>;

const SharedSchema = v.object({
  phase: PhaseSchema,
  /** Counts phases, for the phase key. */
  step: Count,
  startedAt: v.number(),
  endsAt: v.number(),
  over: v.boolean(),
  players: v.array(PlayerSchema),
  question: v.nullable(QuestionSchema),
  answers: v.array(AnswerSchema),
  /** The words played. `marks` has a letter for each of `players`. */
  log: v.array(v.object({ ...QuestionSchema.entries, marks: v.string() })),
  /** The owner, once they have asked for everyone's answers. */
  reportFor: v.nullable(SeatIdSchema),
});

/** The state of any word mode; `own` is what that mode adds. */
export type Game<Own = unknown, Settings = CommonSettings> = v.InferOutput<typeof SharedSchema> & {
  settings: Settings;
  own: Own;
};

export function gameSchema<Own, Settings>(
  own: v.GenericSchema<unknown, Own>,
  list: SettingList,
): v.GenericSchema<unknown, Game<Own, Settings>> {
  const settings = v.custom<Settings>((values) =>
    Object.entries(list).every(([key, setting]) => allows(setting, Object(values)[key])),
  );
  return v.object({ ...SharedSchema.entries, settings, own }) as never;
}

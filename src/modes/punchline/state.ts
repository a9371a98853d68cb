import * as v from 'valibot';
import { LanguageSchema, PhraseSchema, SeatIdSchema } from '../../engine';
import type { SettingList, ValuesOf } from '../../engine';
import { HideActionSchema } from '../../kit/hiding';
import { byPhase, IndexSchema, NextActionSchema, SeatsSchema, TIMED } from '../../kit/phases';
import type { During } from '../../kit/phases';
import { resultSeconds, seconds, writeSeconds } from '../../kit/phases/settings';
import { promptSettings } from '../../kit/prompts';
import { VoteActionSchema, type VotingRefusal } from '../../kit/voting';
import { WriteActionSchema, writingSettings } from '../../kit/writing';
import type { WritingRefusal } from '../../kit/writing';

export const settings = {
  ...writingSettings,
  rounds: { kind: 'choice', default: 'auto', options: ['auto', '1', '2', '3'] },
  readAloud: { kind: 'toggle', default: true },
  ...promptSettings,
  writeSeconds: writeSeconds(45),
  voteSeconds: seconds(20, 5, 120),
  resultsSeconds: resultSeconds(30),
} as const satisfies SettingList;
export type Settings = ValuesOf<typeof settings>;

/** `names` are the players who stand for `{name}` and `{other}`. */
export const PromptSchema = v.object({ text: PhraseSchema, names: SeatsSchema });
export type Prompt = v.InferOutput<typeof PromptSchema>;

/** A prompt, and those who are to answer it. A stock answer is an id. */
const TaskSchema = v.object({
  prompt: PromptSchema,
  answers: v.array(v.object({ seat: SeatIdSchema, line: v.nullable(PhraseSchema) })),
});
export type Task = v.InferOutput<typeof TaskSchema>;

/** Equal answers are one entry. One without authors stands in for a missing answer. */
const EntrySchema = v.object({
  line: PhraseSchema,
  authors: SeatsSchema,
  voters: SeatsSchema,
  hidden: v.boolean(),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

/** One vote. A last round with more answers than a ballot holds has heats before its final. */
export const KindSchema = v.picklist(['pair', 'heat', 'final']);
const BoutSchema = v.object({
  kind: KindSchema,
  round: IndexSchema,
  prompt: PromptSchema,
  /** The prompt is hidden. */
  hidden: v.boolean(),
  entries: v.array(EntrySchema),
});
export type Bout = v.InferOutput<typeof BoutSchema>;

export const StateSchema = byPhase(
  {
    ...TIMED,
    settings: v.object({
      writingLanguage: LanguageSchema,
      readAloud: v.boolean(),
      writeSeconds: v.number(),
      voteSeconds: v.number(),
      resultsSeconds: v.number(),
    }),
    players: SeatsSchema,
    /** The bots whose stock answers earn full points. */
    comedians: SeatsSchema,
    /** The room's own prompts that are still to come. */
    own: v.array(v.string()),
    round: IndexSchema,
    /** With the last round. */
    rounds: IndexSchema,
    bouts: v.array(BoutSchema),
    current: IndexSchema,
    missed: SeatsSchema,
  },
  {
    countdown: {},
    writing: { tasks: v.array(TaskSchema) },
    telling: {},
    voting: {},
    verdict: {},
    scores: {},
    results: { over: v.boolean(), tooFew: v.boolean() },
  },
);
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Name extends State['phase']> = During<State, Name>;

/** `turn` says which of a player's prompts is meant, so that a line sent twice cannot answer both. */
export const ActionSchema = v.variant('type', [
  v.object({ ...WriteActionSchema.entries, turn: IndexSchema }),
  v.object({ type: v.literal('stock'), turn: IndexSchema }),
  VoteActionSchema,
  HideActionSchema,
  NextActionSchema,
]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type Reason = WritingRefusal | VotingRefusal | 'too-soon' | 'late';

/** In a `hide` action, a line's id is its place on the ballot, and this is the prompt's. */
export const PROMPT_ID = 99;

export const onStage = ({ bouts, current }: State): Bout => bouts[current]!;
export const isLastRound = (at: { round: number; rounds: number }): boolean =>
  at.round + 1 === at.rounds;

import * as v from 'valibot';
import { PhraseSchema, SeatIdSchema, type SettingList, type ValuesOf } from '../../engine';
import { HideActionSchema } from '../../kit/hiding';
import { byPhase, IndexSchema, NextActionSchema, SeatsSchema, TIMED } from '../../kit/phases';
import { resultSeconds, seconds, valuesSchema } from '../../kit/phases/settings';
import { PaintActionSchema, TURNS, type TurnRefusal } from '../../kit/turns';
import { VoteActionSchema, type VotingRefusal } from '../../kit/voting';
import { VotesSchema } from '../../kit/voting/poll';
import { WriteActionSchema, type WritingRefusal } from '../../kit/writing';
import { AnyPictureSchema } from '../../pixels/schema';
import { WORDS } from '../../pixels/words';

export const settings = {
  rounds: { kind: 'choice', default: 'auto', options: ['auto', '1', '2', '3', '4', '6', '8'] },
  turnSeconds: seconds(20, 5, 120),
  talkSeconds: seconds(45, 10, 300),
  voteSeconds: seconds(30, 10, 120),
  resultsSeconds: resultSeconds(20),
} as const satisfies SettingList;
export type Settings = ValuesOf<typeof settings>;

/** The last two give no points: somebody left, or nobody voted. */
export const OutcomeSchema = v.picklist(['escaped', 'named', 'caught', 'left', 'unvoted']);
export type Outcome = v.InferOutput<typeof OutcomeSchema>;
const SECRETS = { word: v.picklist(WORDS.map(({ id }) => id)), impostor: SeatIdSchema };
const PAST = { ...SECRETS, picture: AnyPictureSchema, outcome: OutcomeSchema };

export const StateSchema = byPhase(
  {
    ...TIMED,
    ...TURNS,
    ...SECRETS,
    settings: valuesSchema(settings),
    rounds: IndexSchema,
    bots: SeatsSchema,
    votes: VotesSchema,
    isRunoff: v.boolean(),
    /** `gains` follow the order of `players`. */
    past: v.array(v.object({ ...PAST, gains: v.array(v.number()) })),
    /** The present round's place in `past`, and those whose picture the owner hides. */
    id: IndexSchema,
    hiddenIds: v.array(IndexSchema),
  },
  {
    briefing: { ready: SeatsSchema },
    drawing: {},
    talking: {},
    voting: { candidates: SeatsSchema },
    tally: {},
    unmasking: {},
    guessing: {},
    verdict: { guess: v.nullable(PhraseSchema), isGuessHidden: v.boolean() },
    results: { over: v.boolean() },
  },
);
export type State = v.InferOutput<typeof StateSchema>;

export const ActionSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  PaintActionSchema,
  VoteActionSchema,
  WriteActionSchema,
  HideActionSchema,
  NextActionSchema,
]);
export type Action = v.InferOutput<typeof ActionSchema>;
export type Reason = TurnRefusal | VotingRefusal | WritingRefusal | 'too-soon' | 'late';

import * as v from 'valibot';
import {
  LanguageSchema,
  PhraseSchema,
  SeatIdSchema,
  seatsOf,
  type Context,
  type Phrase,
  type SeatId,
} from '../../engine';
import { AnyPictureSchema } from '../../pixels/schema';
import { DrawingSchema, type SubmissionRefusal } from '../../pixels/submission';
import { CanvasSizeSchema, DRAWING_ACTIONS } from '../../kit/drawing';
import { HideActionSchema } from '../../kit/hiding';
import { byPhase, IndexSchema, NextActionSchema, SeatsSchema, TIMED } from '../../kit/phases';
import type { During, Progress } from '../../kit/phases';
import type { SceneContent } from '../../kit/prompts/built-in';
import { WriteActionSchema, type WritingRefusal } from '../../kit/writing';

export type Ctx = Context<SceneContent>;

/** In the reveal, "Mia drew…" stands alone this long, and the step takes as long again to appear. */
export const LEAD_IN_MS = 1000;

/** A picture or a line. */
export const WorkSchema = v.union([AnyPictureSchema, PhraseSchema]);
export type Work = v.InferOutput<typeof WorkSchema>;

const StepSchema = v.object({
  /** Null for a first line that the game put in for somebody who wrote none. */
  seat: v.nullable(SeatIdSchema),
  work: WorkSchema,
  hidden: v.boolean(),
  /** Who gave one, spectators included. */
  hearts: SeatsSchema,
});
export type Step = v.InferOutput<typeof StepSchema>;

const common = {
  settings: v.object({
    writingLanguage: LanguageSchema,
    longestChain: v.number(),
    canvas: CanvasSizeSchema,
    drawSeconds: v.number(),
    writeSeconds: v.number(),
    pace: v.picklist(['timer', 'owner']),
    stepSeconds: v.number(),
    resultsSeconds: v.number(),
  }),
  /** Shuffled. Each begins the chain with their index. */
  seats: SeatsSchema,
  /** A turn that somebody missed leaves no step. */
  chains: v.array(v.array(StepSchema)),
  /** From 0. All chains take a turn at once: lines in the even turns, pictures in the odd ones. */
  turn: IndexSchema,
  turns: IndexSchema,
  /** Who added nothing in the last turn that ended. */
  missed: SeatsSchema,
  ...TIMED,
};
const lines = v.array(v.object({ seat: SeatIdSchema, line: PhraseSchema }));

export const StateSchema = byPhase(common, {
  countdown: {},
  /** There are `suggestions` for each chain. */
  writing: { lines, suggestions: v.array(v.array(PhraseSchema)) },
  drawing: { drawing: DrawingSchema },
  describing: { lines },
  /** `beat` is the index of the newest step on show. One past the last is the chain's summary. */
  reveal: { chain: IndexSchema, beat: IndexSchema },
  results: { over: v.boolean() },
});
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Name extends State['phase']> = During<State, Name>;
export type Turn = InPhase<'writing' | 'drawing' | 'describing'>;

export const ActionSchema = v.variant('type', [
  ...DRAWING_ACTIONS,
  WriteActionSchema,
  v.object({ type: v.literal('heart'), chain: IndexSchema, step: IndexSchema }),
  HideActionSchema,
  NextActionSchema,
]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type Reason =
  SubmissionRefusal | WritingRefusal | 'not-revealed' | 'own-step' | 'already-hearted' | 'too-soon';

/** For a picture or a chain that no line names. */
export const GAME_TITLE: Phrase = { id: 'title:pixel-telephone' };

export const isPicture = (work: Work | null): work is string => typeof work === 'string';

/** The id by which a step is hidden. No chain has a hundred steps. */
export const idOfStep = (chain: number, step: number): number => 100 * chain + step;
export const stepWith = (id: number): [number, number] => [Math.floor(id / 100), id % 100];

/** Always odd, so that a chain ends on a description. An even number of players needs a step more. */
export function turnCount(players: number, longestChain: number): number {
  const most = Math.min(players + 1, longestChain);
  return most % 2 ? most : most - 1;
}

/** That step more: everyone draws their own line, so that no chain comes back to somebody who knows it. */
export const drawsOwnLine = ({ seats, turns }: State): boolean => turns > seats.length;

/**
 * Who has each chain in this turn. The chains move 0, +1, -1, +2, -2… seats from their start, so
 * nobody gets one twice, and nobody always follows the same person.
 */
export function carriers(state: State): SeatId[] {
  const { seats, turn } = state;
  const moves = drawsOwnLine(state) ? Math.max(0, turn - 1) : turn;
  const offset = moves % 2 ? (moves + 1) / 2 : seats.length - moves / 2;
  return seats.map((_, chain) => seats[(chain + offset) % seats.length]!);
}

export const writers = ({ seats, lines }: InPhase<'writing' | 'describing'>): Progress => ({
  asked: seats,
  done: seatsOf(lines),
});

import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { ARENA, DIRECTIONS, MAX_WAITING_STEPS, ROLES } from './arena';

const upTo = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const Count = upTo(0xfffffff);
const Direction = upTo(DIRECTIONS.length - 1);

/** One step. `input` numbers a person's steps, so that their screen can tell which are done. */
export const ActionSchema = v.object({
  type: v.literal('step'),
  direction: Direction,
  input: Count,
});
export type Action = v.InferOutput<typeof ActionSchema>;

/** Why the rules may refuse. */
export type Reason = 'not-running' | 'turning' | 'steps-waiting';

/** What others see of a player. Views share these objects with the state. */
const FigureSchema = v.object({
  seat: SeatIdSchema,
  x: upTo(ARENA - 1),
  y: upTo(ARENA - 1),
  role: v.picklist(ROLES),
});
export type Figure = v.InferOutput<typeof FigureSchema>;

const BiteSchema = v.object({ by: SeatIdSchema, victim: SeatIdSchema, tick: Count });
export type Bite = v.InferOutput<typeof BiteSchema>;

const RunnerSchema = v.object({
  steps: v.pipe(v.array(ActionSchema), v.maxLength(MAX_WAITING_STEPS)),
  /** The number of the last step that was taken or dropped. */
  input: Count,
  /** The first tick of the next step. */
  readyAt: Count,
  /** 0 for the first zombie, null while alive. */
  bittenAt: v.nullable(Count),
  infections: Count,
});
export type Runner = v.InferOutput<typeof RunnerSchema>;

export const StateSchema = v.object({
  phase: v.picklist(['countdown', 'active', 'results', 'over']),
  /** Game time of tick 0. */
  startsAt: v.number(),
  roundTicks: Count,
  resultsMs: v.number(),
  tick: Count,
  /** In the order of their seats. Only a tick replaces this list. */
  figures: v.array(FigureSchema),
  /** The rest about each player, in the same order. */
  runners: v.array(RunnerSchema),
  survivors: Count,
  /** The latest bites, oldest first. */
  feed: v.array(BiteSchema),
});
export type State = v.InferOutput<typeof StateSchema>;

const SelfSchema = v.object({
  input: Count,
  /** Steps that have reached the host and wait for their tick. */
  waiting: upTo(MAX_WAITING_STEPS),
  readyAt: Count,
  infections: Count,
  /** The way to the nearest of the other side, when none of them is in sight. */
  scent: v.nullable(Direction),
});
export type Self = v.InferOutput<typeof SelfSchema>;

const ArenaViewSchema = v.object({
  phase: v.picklist(['countdown', 'active']),
  endsAt: v.number(),
  tick: Count,
  survivors: Count,
  /** Counts those who are still turning. */
  zombies: Count,
  /** In the order of their seats. A player's own is among them. */
  figures: v.array(FigureSchema),
  feed: v.array(BiteSchema),
  self: v.nullable(SelfSchema),
});
export type ArenaView = v.InferOutput<typeof ArenaViewSchema>;

const StandingSchema = v.object({
  seat: SeatIdSchema,
  place: Count,
  score: Count,
  /** Ticks survived. */
  ticks: Count,
  infections: Count,
  honour: v.nullable(v.picklist(['survived', 'last-survivor', 'first-zombie'])),
});
export type Standing = v.InferOutput<typeof StandingSchema>;

const ResultsViewSchema = v.object({
  phase: v.literal('results'),
  endsAt: v.number(),
  tick: Count,
  winners: v.picklist(['survivors', 'zombies']),
  standings: v.array(StandingSchema),
});
export type ResultsView = v.InferOutput<typeof ResultsViewSchema>;

export const ViewSchema = v.variant('phase', [ArenaViewSchema, ResultsViewSchema]);
export type View = ArenaView | ResultsView;

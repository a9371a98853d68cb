import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { ARENA_SIDE, DIRECTIONS } from './arena';
import { ARENA_IDS } from './arenas';

/** Moves that may wait at the host. More than a slow link has on its way. */
export const MAX_WAITING_STEPS = 4;

/** The longest that a bite waits for a move: half of a round trip of 400 ms. */
export const MAX_AHEAD_TICKS = 2;

export const ROLES = ['survivor', 'turning', 'zombie'] as const;
export type Role = (typeof ROLES)[number];
export const EFFECTS = ['boots', 'garlic', 'dazed'] as const;
export const PICKUP_KINDS = ['boots', 'garlic', 'flare'] as const;

const upTo = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const Count = upTo(0xfffffff);
const Direction = upTo(DIRECTIONS.length - 1);
const CELL = { x: upTo(ARENA_SIDE - 1), y: upTo(ARENA_SIDE - 1) };

/** `input` numbers a person's moves, so that their screen can tell which are done. */
const MoveSchema = v.object({
  type: v.picklist(['step', 'burst']),
  direction: Direction,
  input: Count,
});
export type Move = v.InferOutput<typeof MoveSchema>;

/** `seen` is the tick that the player's screen showed, which tells how slow their link is. */
export const ActionSchema = v.object({ ...MoveSchema.entries, seen: v.optional(Count) });
export type Action = v.InferOutput<typeof ActionSchema>;

/** Why the rules may refuse. */
export type Reason = 'not-running' | 'turning' | 'dazed' | 'steps-waiting' | 'no-burst';

/** What others see of a player. Views share these objects with the state. */
const FigureSchema = v.object({
  seat: SeatIdSchema,
  ...CELL,
  role: v.picklist(ROLES),
  effect: v.nullable(v.picklist(EFFECTS)),
});
export type Figure = v.InferOutput<typeof FigureSchema>;

const BiteSchema = v.object({ by: SeatIdSchema, victim: SeatIdSchema, tick: Count });
export type Bite = v.InferOutput<typeof BiteSchema>;

/** A touch that becomes a bite at `bitesAt`, unless a move that was on its way escapes it. */
const GrabSchema = v.object({
  by: SeatIdSchema,
  /** The number of the cell that the zombie came from. */
  from: Count,
  /** The first tick of that zombie's next step. */
  followsAt: Count,
  bitesAt: Count,
});
export type Grab = v.InferOutput<typeof GrabSchema>;

const RunnerSchema = v.object({
  steps: v.pipe(v.array(MoveSchema), v.maxLength(MAX_WAITING_STEPS)),
  /** The number of the last step that was taken or dropped. */
  input: Count,
  /** The first tick of the next step. */
  readyAt: Count,
  /** 0 for the first zombie, null while alive. */
  bittenAt: v.nullable(Count),
  infections: Count,
  /** Lanterns lit and graves opened. */
  goals: Count,
  /** The tick from which the next dash or lunge may be asked for. */
  burstAt: Count,
  /** The tick at which the figure's effect wears off. */
  effectUntil: Count,
  /** How long the player's screen had shown their last move when the host took it. */
  aheadTicks: upTo(MAX_AHEAD_TICKS),
  grab: v.nullable(GrabSchema),
});
export type Runner = v.InferOutput<typeof RunnerSchema>;

const PickupSchema = v.object({ ...CELL, kind: v.picklist(PICKUP_KINDS) });
export type Pickup = v.InferOutput<typeof PickupSchema>;

const GoalSchema = v.object({
  ...CELL,
  /** It is not there before this tick. */
  opensAt: Count,
  /** Ticks that its side has stood by it. */
  charge: Count,
});
export type Goal = v.InferOutput<typeof GoalSchema>;

/** What Lantern Night adds to the arena. Everyone sees all of it. */
const NightSchema = v.object({
  lantern: GoalSchema,
  grave: GoalSchema,
  frenzyUntil: Count,
  pickups: v.array(PickupSchema),
});
export type Night = v.InferOutput<typeof NightSchema>;

export const StateSchema = v.object({
  phase: v.picklist(['countdown', 'active', 'results', 'over']),
  arena: v.picklist(ARENA_IDS),
  /** Null in the classic game. */
  night: v.nullable(NightSchema),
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
  /** The seats that are not bots', in order. */
  people: v.array(SeatIdSchema),
  /** The latest bites, oldest first. One between bots never pushes out a person's. */
  feed: v.array(BiteSchema),
});
export type State = v.InferOutput<typeof StateSchema>;

const SelfSchema = v.object({
  input: Count,
  /** Steps that have reached the host and wait for their tick. */
  waiting: upTo(MAX_WAITING_STEPS),
  readyAt: Count,
  burstAt: Count,
  infections: Count,
  goals: Count,
  /** The way to the nearest of the other side, when none of them is in sight. */
  scent: v.nullable(Direction),
});
export type Self = v.InferOutput<typeof SelfSchema>;

const TallySchema = v.object({
  seat: SeatIdSchema,
  bittenAt: v.nullable(Count),
  infections: Count,
});
export type Tally = v.InferOutput<typeof TallySchema>;

const ArenaViewSchema = v.object({
  phase: v.picklist(['countdown', 'active']),
  arena: v.picklist(ARENA_IDS),
  night: v.nullable(NightSchema),
  endsAt: v.number(),
  tick: Count,
  hordePace: Count,
  survivors: Count,
  /** Counts those who are still turning. */
  zombies: Count,
  /** In the order of their seats. A player's own is among them. */
  figures: v.array(FigureSchema),
  feed: v.array(BiteSchema),
  self: v.nullable(SelfSchema),
  /** How each person is doing. Only spectators are told. */
  tallies: v.optional(v.array(TallySchema)),
});
export type ArenaView = v.InferOutput<typeof ArenaViewSchema>;

const RunnerResultSchema = v.object({
  seat: SeatIdSchema,
  place: Count,
  score: Count,
  /** Ticks survived. */
  ticks: Count,
  infections: Count,
  /** Left out in the classic game. */
  goals: v.optional(Count),
  honour: v.nullable(v.picklist(['survived', 'last-survivor', 'first-zombie'])),
});
export type RunnerResult = v.InferOutput<typeof RunnerResultSchema>;

const ResultsViewSchema = v.object({
  phase: v.literal('results'),
  game: v.picklist(['classic', 'lantern-night']),
  endsAt: v.number(),
  tick: Count,
  winners: v.picklist(['survivors', 'zombies']),
  standings: v.array(RunnerResultSchema),
});
export type ResultsView = v.InferOutput<typeof ResultsViewSchema>;

export const ViewSchema = v.variant('phase', [ArenaViewSchema, ResultsViewSchema]);
export type View = ArenaView | ResultsView;

import * as v from 'valibot';
import {
  boardSchema,
  facesSchema,
  lineUpSchema,
  orderSchema,
  pairOf,
  perWheel,
  upTo,
} from './board';
import { FIGURES } from './figurines';
import { MAX_SPINS, WHEELS } from './panels';
import { MAX_ROUNDS } from './settings';

const time = v.pipe(v.number(), v.finite());
const count = upTo(Number.MAX_SAFE_INTEGER);
const slot = v.picklist([0, 1]);

export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('pick'), lineUp: lineUpSchema }),
  v.object({ type: v.literal('spin') }),
  v.object({ type: v.literal('lock'), wheel: upTo(WHEELS.length - 1), locked: v.boolean() }),
  v.object({ type: v.literal('confirm') }),
  v.object({ type: v.literal('skip') }),
  v.object({ type: v.literal('rematch'), wanted: v.boolean() }),
]);

/** One player's wheels in the spin phase. */
const handSchema = v.object({
  faces: v.nullable(facesSchema),
  locks: perWheel(v.boolean()),
  spins: upTo(MAX_SPINS),
});

const outcomeSchema = v.object({
  winner: v.nullable(slot),
  by: v.picklist(['crown', 'limit', 'forfeit', 'early']),
});

/** All that everyone may see. Pairs are in the order of `seats`. */
const open = {
  phase: v.picklist(['picking', 'spinning', 'reveal', 'resolving', 'results', 'over']),
  startedAt: time,
  endsAt: time,
  order: orderSchema,
  figures: v.picklist(FIGURES),
  roundLimit: upTo(MAX_ROUNDS),
  seats: pairOf(count),
  bots: pairOf(v.nullable(v.picklist(['easy', 'normal', 'hard']))),
  /** Counts rematches, from 1. */
  game: count,
  round: upTo(MAX_ROUNDS),
  wins: pairOf(count),
  /** Who has picked, confirmed, skipped or answered the offer of a rematch. */
  done: pairOf(v.boolean()),
  wantsRematch: pairOf(v.boolean()),
  forfeitAt: pairOf(v.nullable(time)),
  /** Null until both have picked. A round's changes come in when its playback ends. */
  board: v.nullable(boardSchema),
  /** The faces of each revealed round. */
  history: v.pipe(v.array(pairOf(facesSchema)), v.maxLength(MAX_ROUNDS)),
  outcome: v.nullable(outcomeSchema),
};

export const stateSchema = v.object({
  ...open,
  pickMs: count,
  spinMs: count,
  picks: pairOf(v.nullable(lineUpSchema)),
  hands: pairOf(handSchema),
});

export const viewSchema = v.object({
  ...open,
  own: v.nullable(v.object({ side: slot, pick: v.nullable(lineUpSchema), hand: handSchema })),
});

export type Action = v.InferOutput<typeof actionSchema>;

/** Why the rules may refuse. */
export type Reason =
  | 'not-seated'
  | 'needs-two'
  | 'out-of-turn'
  | 'no-spins-left'
  | 'already-done'
  | 'twins'
  | 'all-locked'
  | 'spin-first';
export type Hand = v.InferOutput<typeof handSchema>;
export type Outcome = v.InferOutput<typeof outcomeSchema>;
export type State = v.InferOutput<typeof stateSchema>;
export type View = v.InferOutput<typeof viewSchema>;

import * as v from 'valibot';
import { SeatIdSchema, seatsOf, type SeatId } from '../../engine';
import { DrawingViewSchema, viewDrawing } from '../../pixels/submission';
import { LineSchema } from '../../kit/writing';
import { IndexSchema, WorkSchema, type State, type Step } from './state';
import { holders, turnCount, type Turn } from './turns';

const ShownStepSchema = v.object({
  seat: v.nullable(SeatIdSchema),
  /** Null while the owner hides it. */
  work: v.nullable(WorkSchema),
  hearts: v.number(),
  hearted: v.boolean(),
});
export type ShownStep = v.InferOutput<typeof ShownStepSchema>;

const timed = { startsAt: v.number(), endsAt: v.number() };
const TurnSchema = v.object({
  ...timed,
  turn: IndexSchema,
  turns: IndexSchema,
  /** Who has each chain. */
  holders: v.array(SeatIdSchema),
  done: v.array(SeatIdSchema),
  /** The last step of the viewer's chain, without its author. Null for a spectator, and at first. */
  given: v.nullable(WorkSchema),
});
export type TurnView = v.InferOutput<typeof TurnSchema>;

const writing = {
  ...TurnSchema.entries,
  written: v.nullable(LineSchema),
  suggestions: v.array(LineSchema),
  /** The viewer's picture of the turn before had too few cells. */
  leftOut: v.boolean(),
};

export const ViewSchema = v.variant('phase', [
  v.object({ ...timed, phase: v.literal('countdown') }),
  v.object({ ...writing, phase: v.literal('writing') }),
  v.object({ ...TurnSchema.entries, phase: v.literal('drawing'), drawing: DrawingViewSchema }),
  v.object({ ...writing, phase: v.literal('describing') }),
  v.object({
    ...timed,
    phase: v.literal('reveal'),
    chain: IndexSchema,
    chainCount: IndexSchema,
    /** As far as they are revealed. */
    steps: v.array(ShownStepSchema),
    isSummary: v.boolean(),
    leftOut: v.boolean(),
  }),
  v.object({
    ...timed,
    phase: v.literal('results'),
    chains: v.array(v.array(ShownStepSchema)),
  }),
]);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Phase extends View['phase']> = Extract<View, { phase: Phase }>;

function viewTurn(state: Turn, me: SeatId | null, done: SeatId[]): TurnView {
  const { startsAt, endsAt, turn, chains } = state;
  const holding = holders(state);
  const given = chains.find((_, chain) => holding[chain] === me)?.at(-1)?.work ?? null;
  return { startsAt, endsAt, turn, turns: turnCount(state), holders: holding, done, given };
}

export function view(state: State, me: SeatId | null): View {
  const { startsAt, endsAt, chains } = state;
  const leftOut = state.turn % 2 === 0 && state.missed.some((seat) => seat === me);
  const shown = ({ seat, work, hidden, hearts }: Step): ShownStep => ({
    seat,
    work: hidden ? null : work,
    hearts: hearts.length,
    hearted: hearts.some((giver) => giver === me),
  });

  switch (state.phase) {
    case 'countdown':
      return { phase: 'countdown', startsAt, endsAt };
    case 'drawing': {
      const drawing = viewDrawing(state.drawing, me);
      return { phase: 'drawing', ...viewTurn(state, me, drawing.submitted), drawing };
    }
    case 'writing':
    case 'describing': {
      const offered = state.phase === 'writing' ? state.suggestions : [];
      return {
        phase: state.phase,
        ...viewTurn(state, me, seatsOf(state.lines)),
        written: state.lines.find(({ seat }) => seat === me)?.line ?? null,
        suggestions: offered.find((_, chain) => state.seats[chain] === me) ?? [],
        leftOut,
      };
    }
    case 'reveal': {
      const { chain, beat } = state;
      return {
        phase: 'reveal',
        startsAt,
        endsAt,
        chain,
        chainCount: chains.length,
        steps: chains[chain]!.slice(0, beat + 1).map(shown),
        isSummary: beat === chains[chain]!.length,
        leftOut: leftOut && chain === 0 && beat < 2,
      };
    }
    case 'results': {
      const all = chains.map((steps) => steps.map(shown));
      return { phase: 'results', startsAt, endsAt, chains: all };
    }
  }
}

import * as v from 'valibot';
import {
  edit,
  identityOf,
  ranked,
  refuse,
  SeatIdSchema,
  seatsOf,
  type Mode,
  type SettingList,
  type ValuesOf,
} from '../../engine';
import { byPhase, fromPhases } from '../../kit/phases';
import { resultsPhase } from '../../kit/results';
import { card } from './card';

export const NUMBERS = [1, 2, 3, 4, 5, 6] as const;
const REVEAL_MS = 4000;

const settings = {
  seconds: { kind: 'number', unit: 'seconds', default: 15, min: 5, max: 600 },
} as const satisfies SettingList;

const actions = v.object({ type: v.literal('pick'), number: v.picklist(NUMBERS) });
const picks = v.array(v.object({ seat: SeatIdSchema, number: v.nullable(v.number()) }));
const states = byPhase(
  { endsAt: v.number(), picks },
  { picking: {}, reveal: { over: v.boolean() } },
);

export type Settings = ValuesOf<typeof settings>;
export type Action = v.InferOutput<typeof actions>;
export type State = v.InferOutput<typeof states>;
export type Reason = 'picked' | 'late';

const rules = fromPhases<State, Action, Reason>({
  states,
  phases: {
    picking: {
      on: {
        pick(state, { seat, action }) {
          const index = seatsOf(state.picks).indexOf(seat);
          if (state.picks[index]!.number) return refuse('picked');
          return edit(state, ({ picks }) => (picks[index]!.number = action.number));
        },
      },
      waitsFor: ({ picks }) => ({
        asked: seatsOf(picks),
        done: seatsOf(picks.filter(({ number }) => number)),
      }),
      next: (state, { now }) => ({
        ...state,
        phase: 'reveal',
        endsAt: now + REVEAL_MS,
        over: false,
      }),
    },
    reveal: resultsPhase,
  },
});

export const mode: Mode<State, Action, State, Settings, undefined, boolean, Reason> = {
  ...identityOf(card),
  ...rules,
  settings,
  actions,
  views: states,
  setup: ({ seconds }, seats, { now }) => ({
    phase: 'picking',
    endsAt: now + seconds * 1000,
    picks: seats.map(({ id }) => ({ seat: id, number: null })),
  }),
  view: (state, me) =>
    state.phase === 'picking'
      ? { ...state, picks: state.picks.filter(({ seat }) => seat === me) }
      : state,
  result({ phase, picks }) {
    if (phase === 'picking') return null;
    const worth = ({ number }: State['picks'][number]): number =>
      number && picks.filter((other) => other.number === number).length === 1 ? number : 7;
    const ranking = ranked(picks, (a, b) => worth(a) - worth(b));
    return { ranking: ranking.map(({ seat, place }) => ({ seat, place })) };
  },
  bot(view, hasThought, { random }) {
    if (view.phase !== 'picking' || view.picks[0]?.number) return {};
    if (!hasThought) return { memory: true, againInMs: random.int(1000, 4000) };
    return { action: { type: 'pick', number: random.pick([1, 1, 2, 2, 3, 4] as const) } };
  },
};

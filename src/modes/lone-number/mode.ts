import * as v from 'valibot';
import {
  identityOf,
  isEveryoneDone,
  ranked,
  refuse,
  seatsOf,
  type Mode,
  type SettingList,
  type ValuesOf,
} from '../../engine';
import { card } from './card';

export const NUMBERS = [1, 2, 3, 4, 5, 6] as const;
const REVEAL_MS = 4000;
const settings = {
  seconds: { kind: 'number', unit: 'seconds', default: 15, min: 5, max: 600 },
} as const satisfies SettingList;
export type Settings = ValuesOf<typeof settings>;

const actions = v.object({ type: v.literal('pick'), number: v.picklist(NUMBERS) });
const states = v.object({
  phase: v.picklist(['picking', 'reveal', 'over']),
  endsAt: v.number(),
  picks: v.array(v.object({ seat: v.number(), number: v.nullable(v.number()) })),
});
export type Action = v.InferOutput<typeof actions>;
export type State = v.InferOutput<typeof states>;
export type Reason = 'picked';

export const mode: Mode<State, Action, State, Settings, undefined, boolean, Reason> = {
  ...identityOf(card),
  settings,
  actions,
  states,
  views: states,
  setup: ({ seconds }, seats, { now }) => ({
    phase: 'picking',
    endsAt: now + seconds * 1000,
    picks: seats.map(({ id }) => ({ seat: id, number: null })),
  }),
  reduce(state, event, ctx) {
    let { picks } = state;
    if (event.type === 'action') {
      const mine = picks.find(({ seat }) => seat === event.seat);
      if (state.phase !== 'picking' || mine?.number) return refuse('picked');
      picks = picks.map((pick) =>
        pick === mine ? { ...pick, number: event.action.number } : pick,
      );
    }
    if (state.phase !== 'picking')
      return event.type === 'wake' ? { ...state, phase: 'over' } : state;
    const picked = picks.filter(({ number }) => number);
    const ends = event.type === 'wake' || isEveryoneDone(seatsOf(picks), seatsOf(picked), ctx);
    if (!ends) return { ...state, picks };
    return { phase: 'reveal', endsAt: ctx.now + REVEAL_MS, picks };
  },
  wakeAt: (state) => state.endsAt,
  phaseKey: (state) => state.phase,
  view: ({ phase, endsAt, picks }, me) => ({
    phase,
    endsAt,
    picks: phase === 'picking' ? picks.filter(({ seat }) => seat === me) : picks,
  }),
  result({ phase, picks }) {
    if (phase === 'picking') return null;
    const worth = ({ number }: State['picks'][number]): number =>
      number && picks.filter((other) => other.number === number).length === 1 ? number : 7;
    const ranking = ranked(picks, (a, b) => worth(a) - worth(b));
    return { ranking: ranking.map(({ seat, place }) => ({ seat, place })) };
  },
  isOver: (state) => state.phase === 'over',
  bot(view, hasThought, { random }) {
    if (view.phase !== 'picking' || view.picks[0]?.number) return {};
    if (!hasThought) return { memory: true, againInMs: random.int(1000, 4000) };
    return { action: { type: 'pick', number: random.pick([1, 1, 2, 2, 3, 4] as const) } };
  },
};

// The ladder wraps a duel, and plays its second side itself. It has no clock to spin against.
import * as v from 'valibot';
import {
  edit,
  identityOf,
  Refusal,
  refuse,
  withDefaults,
  type Context,
  type Mode,
  type SettingList,
  type ValuesOf,
} from '../../../engine';
import type { Memory } from '../bot';
import { playHand } from '../habits';
import { mode as duels } from '../mode';
import { firstState } from '../phases';
import type { Settings as DuelSettings } from '../settings';
import * as duel from '../state';
import { card } from './card';
import {
  OPPONENT_IDS,
  OPPONENT_SIDE,
  opponentAbove,
  OPPONENTS,
  type OpponentId,
} from './opponents';
import { gamesSchema, type Game } from './progress';

const settings = {
  rung: { kind: 'number', default: 1, min: 1, max: OPPONENT_IDS.length },
} as const satisfies SettingList;
export type Settings = ValuesOf<typeof settings>;

const opponent = v.picklist(OPPONENT_IDS);
const stateSchema = v.object({ opponent, duel: duel.stateSchema, games: gamesSchema });
const viewSchema = v.object({ ...duel.viewSchema.entries, opponent, games: gamesSchema });
const actionSchema = v.variant('type', [duel.actionSchema, v.object({ type: v.literal('climb') })]);

export type State = v.InferOutput<typeof stateSchema>;
export type View = v.InferOutput<typeof viewSchema>;
export type Action = v.InferOutput<typeof actionSchema>;

/** The opponent makes its move as soon as a phase begins, so only the player is ever waited for. */
function answered(state: duel.State, id: OpponentId, { random }: Context): duel.State {
  if (state.done[OPPONENT_SIDE] || state.phase === 'reveal') return state;
  const { lineUp, habit } = OPPONENTS[id];
  return edit(state, (draft) => {
    draft.done[OPPONENT_SIDE] = true;
    if (draft.phase === 'picking') draft.picks[OPPONENT_SIDE] = [...lineUp];
    if (draft.phase !== 'spinning') return;
    const position = { board: draft.board!, side: OPPONENT_SIDE, variant: draft } as const;
    draft.hands[OPPONENT_SIDE] = playHand(habit, position, random);
  });
}

function challenge(id: OpponentId, seat: number, games: Game[], ctx: Context): State {
  const first = firstState(
    withDefaults(duels.settings) as DuelSettings,
    [
      { id: seat, bot: null },
      { id: seat + 1, bot: OPPONENTS[id].level },
    ],
    ctx,
  );
  return { opponent: id, games, duel: answered({ ...first, game: games.length + 1 }, id, ctx) };
}

function climb({ opponent, games, duel }: State, ctx: Context): State | Refusal<duel.Reason> {
  const above = opponentAbove(opponent);
  if (duel.outcome?.winner !== 0 || !above) return refuse('out-of-turn');
  return challenge(above, duel.seats[0], games, ctx);
}

function gameOf(opponent: OpponentId, { outcome, board }: duel.State): Game {
  const result = outcome!.winner === null ? 'tied' : outcome!.winner === 0 ? 'won' : 'lost';
  return { opponent, result, crown: board![0].crown };
}

type Ladder = Mode<State, Action, View, Settings, undefined, Memory, duel.Reason>;

export const mode: Ladder = {
  ...identityOf(card),
  settings,
  actions: actionSchema,
  states: stateSchema,
  views: viewSchema,
  setup: ({ rung }, [seat], ctx) => challenge(OPPONENT_IDS[rung - 1]!, seat!.id, [], ctx),
  reduce(state, event, ctx) {
    // Nobody forfeits by putting the phone away.
    if (event.type !== 'wake' && event.type !== 'action') return state;
    if (event.type === 'action' && event.action.type === 'climb') return climb(state, ctx);
    const next = duels.reduce(state.duel, event as Parameters<typeof duels.reduce>[1], ctx);
    if (next instanceof Refusal) return next;
    const { opponent, games } = state;
    const hasEnded = next.outcome && !state.duel.outcome;
    return {
      opponent,
      games: hasEnded ? [...games, gameOf(opponent, next)] : games,
      duel: answered(next, opponent, ctx),
    };
  },
  wakeAt: ({ duel: { phase, endsAt } }) =>
    phase === 'reveal' || phase === 'resolving' ? endsAt : null,
  phaseKey: ({ duel }) => duels.phaseKey(duel),
  view: ({ opponent, games, duel }, seat) => ({
    ...duels.view(duel, seat, undefined),
    opponent,
    games,
  }),
  result({ games, duel }) {
    if (games.length === 0) return null;
    const [seat] = duel.seats;
    const score = games.filter(({ result }) => result === 'won').length;
    return { ranking: [{ seat, place: 1, score }] };
  },
  record: ({ games }) => (games.length > 0 ? games : null),
  isOver: ({ duel }) => duels.isOver(duel),
  bot: (view, memory, ctx) =>
    view.outcome ? { action: { type: 'rematch', wanted: false } } : duels.bot(view, memory, ctx),
};

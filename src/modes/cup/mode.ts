import {
  identityOf,
  type BotContext,
  type BotMove,
  type Mode,
  type ModeCard,
  type SettingValues,
  upgradePhrases,
} from '../../engine';
import { Tables, type TableMemory } from '../../engine/tables';
import { pairingOf, playsIn } from './bracket';
import { DUEL_VERSIONS } from './card';
import { setup, Step, wakeAt, type DuelTables } from './rules';
import { actionSchema, stateSchema, viewSchema, type Action, type State, type View } from './state';
import { record, result, view } from './view';

const BOT_WAIT_MS = 1000;

function bot(
  tables: DuelTables,
  shown: View,
  memory: TableMemory | null,
  ctx: BotContext<unknown>,
): BotMove<Action, TableMemory> {
  const round = shown.bracket[shown.round]!;
  const own = round.findIndex(({ sides }) => sides.includes(ctx.seat));
  if (shown.phase === 'duels' && round[own]?.winner === null) {
    const duel = shown.duels.find(({ pairing, isDecided }) => pairing === own && !isDecided);
    // Without one, a tie is about to be played again.
    if (!duel) return { againInMs: BOT_WAIT_MS };
    const { action, ...move } = tables.bot(duel.table, memory, ctx);
    return action ? { ...move, action: { type: 'play', ...action } } : move;
  }
  const open = round.filter(({ winner }) => winner === null);
  const predicts = shown.phase === 'draw' && shown.predicted.length === 0 && open.length > 0;
  if (!predicts || playsIn(round, ctx.seat)) return {};
  return { action: { type: 'predict', winner: ctx.random.pick(ctx.random.pick(open).sides)! } };
}

/** A knockout tournament in any mode for two. A duel ends with the first result that it gives. */
export function cupOf(
  card: ModeCard,
  duel: Mode,
): Mode<State, Action, View, SettingValues, unknown, TableMemory, string> {
  const tables: DuelTables = new Tables(duel);
  return {
    ...identityOf(card),
    settings: duel.settings,
    content: duel.content,
    actions: actionSchema(duel),
    states: stateSchema(duel),
    views: viewSchema(duel),
    actionsFor: {
      owner: ['direct', 'skip'],
      spectators: ['predict', ...(duel.actionsFor?.spectators?.length ? (['play'] as const) : [])],
    },
    writing: {
      inAction: (action) => ('action' in action && duel.writing?.inAction?.(action.action)) || [],
    },
    setup,
    reduce(state, event, ctx) {
      const isNews = event.type !== 'action' && event.type !== 'wake';
      const matters = !isNews || state.duels.some(({ table }) => table.seats.includes(event.seat));
      return matters ? new Step(tables, state, ctx).handle(event) : state;
    },
    finish: (state, ctx) =>
      state.phase === 'results' ? state : new Step(tables, state, ctx).showResults(),
    onlyWatches: ({ bracket, round, duels }, seat) =>
      pairingOf(bracket[round]!, seat)?.winner !== null &&
      !duels.some(({ table }) => table.seats.includes(seat)),
    wakeAt: (state) => wakeAt(tables, state),
    phaseKey: ({ phase, round }) => `${phase}:${round}`,
    view: (state, seat, content) => view(tables, state, seat, content),
    result,
    record: duel.record && ((state, seat, content) => record(tables, state, seat, content)),
    isOver: ({ over }) => over,
    bot: (shown, memory, ctx) => bot(tables, shown, memory, ctx),
    upgrade(old, version) {
      const state = old as State;
      const duels = state.duels.map(({ table, ...rest }) => ({
        ...rest,
        table: { ...table, state: duel.upgrade?.(table.state, version % DUEL_VERSIONS) },
      }));
      return { ...state, duels, records: upgradePhrases(state.records) };
    },
  };
}

import {
  identityOf,
  type BotContext,
  type BotMove,
  type Mode,
  type Result,
  type SeatId,
  upgrades,
} from '../../engine';
import { drawFromMemory, memorise, type CopyMemory } from '../../kit/bots/copying';
import { fromVersion2 } from '../../kit/copying/upgrade';
import { watched } from '../../kit/copying/watching';
import { card } from './card';
import { setup, rules } from './phases';
import { SETTINGS, type Settings } from './settings';
import {
  ActionSchema,
  SeenSchema,
  ViewSchema,
  type Action,
  type Reason,
  type State,
  type View,
} from './state';

const BOT_ROUNDS = 3;

function view(state: State, seat: SeatId | null): View {
  const { phase, round, level, settings, reference, seen } = state;
  const common = { round, level, chosenLevel: settings.level, strict: settings.strict };
  if (phase === 'drawing') return { ...common, phase, ...watched(state, seat) };
  if (phase === 'copycat-result') return { ...common, phase, reference, copy: state.copy };
  return { ...common, phase, startsAt: state.startsAt, endsAt: state.endsAt, reference, seen };
}

function result({ seat, attempts }: State): Result | null {
  if (attempts.length === 0) return null;
  const score = Math.max(...attempts.map(({ accuracy }) => accuracy));
  return { ranking: [{ seat, place: 1, score }] };
}

function bot(
  view: View,
  memory: CopyMemory | null,
  ctx: BotContext<string[]>,
): BotMove<Action, CopyMemory> {
  if (view.phase === 'memorize') return { memory: memorise(view.reference.picture, ctx) };
  if (view.phase === 'drawing') return drawFromMemory(view.drawing, memory, ctx.now);
  return { action: { type: view.round < BOT_ROUNDS ? 'again' : 'finish' } };
}

export const mode: Mode<State, Action, View, Settings, string[], CopyMemory, Reason> = {
  ...identityOf(card),
  settings: SETTINGS,
  actions: ActionSchema,
  views: ViewSchema,
  content: { attachment: SeenSchema, load: async (_, seen) => (seen as string[] | null) ?? [] },
  setup,
  ...rules,
  view,
  result,
  record: ({ attempts }) => (attempts.length > 0 ? attempts : null),
  bot,
  upgrade: upgrades({ 2: fromVersion2 }),
};

import {
  identityOf,
  type BotContext,
  type BotMove,
  type Mode,
  type Result,
  type SeatId,
  upgrades,
  upgradePhrases,
} from '../../engine';
import { drawFromMemory, memorise, type CopyMemory } from '../../kit/copying/bot';
import { viewStage, wakeAt } from '../../kit/copying/stages';
import { card } from './card';
import { reduce, setup } from './rules';
import { SETTINGS, type Settings } from './settings';
import {
  ActionSchema,
  SeenSchema,
  StateSchema,
  ViewSchema,
  type Action,
  type Reason,
  type State,
  type View,
} from './state';

const BOT_ROUNDS = 3;

function view({ round, level, settings, seen, stage }: State, seat: SeatId | null): View {
  const common = { round, level, chosenLevel: settings.level, strict: settings.strict };
  return { ...common, seen: stage.phase === 'memorize' ? seen : null, ...viewStage(stage, seat) };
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
  states: StateSchema,
  views: ViewSchema,
  content: { attachment: SeenSchema, load: async (_, seen) => (seen as string[] | null) ?? [] },
  setup,
  reduce,
  wakeAt,
  phaseKey: ({ round, stage }) => `${stage.phase}:${round}`,
  view,
  result,
  record: ({ attempts }) => (attempts.length > 0 ? attempts : null),
  isOver: ({ over }) => over,
  bot,
  upgrade: upgrades({ 2: upgradePhrases }),
};

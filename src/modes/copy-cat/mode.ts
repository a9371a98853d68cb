import {
  identityOf,
  ranked,
  type Mode,
  type Result,
  type SeatId,
  upgrades,
  upgradePhrases,
} from '../../engine';
import type { CopyMemory } from '../../kit/copying/bot';
import { viewStage, wakeAt } from '../../kit/copying/stages';
import { handedIn, worksBy, type OwnWork } from '../../kit/drawing/record';
import { bot } from './bot';
import { card } from './card';
import { finish, reduce, setup } from './rules';
import { SETTINGS, type Settings } from './settings';
import {
  ActionSchema,
  StateSchema,
  ViewSchema,
  type Action,
  type Reason,
  type State,
  type View,
} from './state';

function view({ round, scores, settings, stage }: State, seat: SeatId | null): View {
  const common = { round, scores, strict: settings.strict };
  return { ...common, ...viewStage(stage, seat) };
}

function result({ round, stage, scores }: State): Result | null {
  const isJudged = stage.phase === 'copycat-result' || stage.phase === 'copycat-rematch';
  if (round === 1 && !isJudged) return null;
  const placings = scores.map(({ seat, wins }) => ({ seat, score: wins }));
  return { ranking: ranked(placings, (a, b) => b.score - a.score) };
}

const record = ({ drawn, stage }: State, seat: SeatId): OwnWork[] => [
  ...worksBy(seat, drawn),
  ...(stage.phase === 'drawing' ? handedIn(stage.drawing, seat, stage.reference.title) : []),
];

function phaseKey({ round, stage }: State): string {
  return `${'closed' in stage && stage.closed ? 'farewell' : stage.phase}:${round}`;
}

export const mode: Mode<State, Action, View, Settings, undefined, CopyMemory, Reason> = {
  ...identityOf(card),
  settings: SETTINGS,
  actions: ActionSchema,
  states: StateSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide'] },
  setup,
  reduce,
  finish,
  wakeAt,
  phaseKey,
  view,
  result,
  record,
  isOver: ({ over }) => over,
  // Leaving at the question of a rematch is only a way to say no.
  seating: { ranksLeavers: true },
  bot,
  upgrade: upgrades({ 2: upgradePhrases }),
};

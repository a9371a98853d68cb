import { identityOf, type Mode, type Result, type SeatId, upgrades } from '../../engine';
import type { CopyMemory } from '../../kit/bots/copying';
import { fromVersion2 } from '../../kit/copying/upgrade';
import { watched } from '../../kit/copying/watching';
import { handedIn, worksBy, type OwnWork } from '../../kit/drawing/record';
import { rankByScore } from '../../kit/results';
import { bot } from './bot';
import { card } from './card';
import { setup, rules } from './phases';
import { SETTINGS, type Settings } from './settings';
import { ActionSchema, ViewSchema, type Action, type Reason, type State, type View } from './state';

function view(state: State, seat: SeatId | null): View {
  const { round, scores, startsAt, endsAt } = state;
  const common = { round, scores, startsAt, endsAt, strict: state.settings.strict };
  switch (state.phase) {
    case 'countdown':
      return { ...common, phase: state.phase };
    case 'memorize':
      return { ...common, phase: state.phase, reference: state.reference };
    case 'drawing':
      return { ...common, phase: state.phase, ...watched(state, seat) };
    case 'copycat-result':
      return { ...common, phase: state.phase, reference: state.reference, copies: state.copies };
    case 'copycat-rematch':
      return { ...common, phase: state.phase, votes: state.votes, closed: state.closed };
  }
}

function result({ round, phase, scores }: State): Result | null {
  const isJudged = phase === 'copycat-result' || phase === 'copycat-rematch';
  if (round === 1 && !isJudged) return null;
  return { ranking: rankByScore(scores.map(({ seat, wins }) => ({ seat, score: wins }))) };
}

const record = (state: State, seat: SeatId): OwnWork[] => [
  ...worksBy(seat, state.drawn),
  ...(state.phase === 'drawing' ? handedIn(state.drawing, seat, state.reference.title) : []),
];

export const mode: Mode<State, Action, View, Settings, undefined, CopyMemory, Reason> = {
  ...identityOf(card),
  settings: SETTINGS,
  actions: ActionSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide'] },
  setup,
  ...rules,
  view,
  result,
  record,
  // Leaving at the question of a rematch is only a way to say no.
  seating: { ranksLeavers: true },
  bot,
  upgrade: upgrades({ 2: fromVersion2 }),
};

import {
  identityOf,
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
import { finish, reduce, setup, unplaced } from './rules';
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
import { copyTitle, ORIGINAL_TITLE } from './titles';

const shownOriginals = ({ originals, hidden }: State): State['originals'] =>
  originals.filter(({ seat }) => !hidden.includes(seat));

function view(state: State, seat: SeatId | null): View {
  const { round, alive, standings, settings, stage } = state;
  const hasOriginal = state.originals.some((original) => original.seat === seat);
  const isFirstReference = round === 1 && stage.phase === 'royale-show-reference';
  const leftOut = isFirstReference && seat !== null && !hasOriginal;
  const common = { round, alive, standings, leftOut, strict: settings.strict };
  if (stage.phase !== 'royale-winner') return { ...common, ...viewStage(stage, seat) };
  return { ...common, ...stage, originals: shownOriginals(state) };
}

/** Until the finale, all who are still in share first place. */
function result(state: State): Result | null {
  if (state.standings.length === 0) return null;
  const ranking = [
    ...unplaced(state).map((seat) => ({ seat, place: 1 })),
    ...state.standings.map(({ seat, place }) => ({ seat, place })),
  ];
  const shown = state.stage.phase === 'royale-winner' ? shownOriginals(state) : [];
  const highlights = ranking
    .flatMap(({ seat }) => shown.filter((original) => original.seat === seat))
    .map((original) => ({ ...original, title: ORIGINAL_TITLE }));
  return { ranking, highlights };
}

function record({ drawn, stage }: State, seat: SeatId): OwnWork[] {
  if (!('drawing' in stage)) return worksBy(seat, drawn);
  const title = 'reference' in stage ? copyTitle(stage.reference) : ORIGINAL_TITLE;
  return [...worksBy(seat, drawn), ...handedIn(stage.drawing, seat, title)];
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
  // Not the round's number: a hidden reference is replaced within the same round.
  phaseKey: ({ stage, used }) => `${stage.phase}:${used.length}`,
  view,
  result,
  record,
  isOver: ({ over }) => over,
  seating: { ranksLeavers: true },
  bot,
  upgrade: upgrades({ 2: upgradePhrases }),
};

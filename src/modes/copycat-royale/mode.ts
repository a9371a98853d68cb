import { identityOf, type Mode, type Result, type SeatId, upgrades, seatsOf } from '../../engine';
import type { CopyMemory } from '../../kit/bots/copying';
import { fromVersion2 } from '../../kit/copying/upgrade';
import { watched } from '../../kit/copying/watching';
import { handedIn, worksBy, type OwnWork } from '../../kit/drawing/record';
import { bot } from './bot';
import { card } from './card';
import { setup, unplaced, rules } from './phases';
import { SETTINGS, type Settings } from './settings';
import { ActionSchema, ViewSchema, type Action, type Reason, type State, type View } from './state';
import { copyTitle, ORIGINAL_TITLE } from './titles';

const shownOriginals = ({ originals, hidden }: State): State['originals'] =>
  originals.filter(({ seat }) => !hidden.includes(seat));

function view(state: State, seat: SeatId | null): View {
  const { phase, round, alive, standings, startsAt, endsAt } = state;
  const common = { round, alive, standings, startsAt, endsAt, strict: state.settings.strict };
  switch (phase) {
    case 'countdown':
      return { ...common, phase };
    case 'royale-initial-drawing':
    case 'royale-drawing':
      return { ...common, phase, ...watched(state, seat) };
    case 'royale-show-reference': {
      const leftOut = round === 1 && seat !== null && !seatsOf(state.originals).includes(seat);
      return { ...common, phase, reference: state.reference, leftOut };
    }
    case 'royale-results':
      return { ...common, phase, reference: state.reference, copies: state.copies, cut: state.cut };
    case 'royale-winner':
      return { ...common, phase, originals: shownOriginals(state) };
  }
}

/** Until the finale, all who are still in share first place. */
function result(state: State): Result | null {
  if (state.standings.length === 0) return null;
  const ranking = [
    ...unplaced(state).map((seat) => ({ seat, place: 1 })),
    ...state.standings.map(({ seat, place }) => ({ seat, place })),
  ];
  const shown = state.phase === 'royale-winner' ? shownOriginals(state) : [];
  const highlights = ranking
    .flatMap(({ seat }) => shown.filter((original) => original.seat === seat))
    .map((original) => ({ ...original, title: ORIGINAL_TITLE }));
  return { ranking, highlights };
}

function record(state: State, seat: SeatId): OwnWork[] {
  if (!('drawing' in state)) return worksBy(seat, state.drawn);
  const title = 'reference' in state ? copyTitle(state.reference) : ORIGINAL_TITLE;
  return [...worksBy(seat, state.drawn), ...handedIn(state.drawing, seat, title)];
}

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
  onlyWatches: (state, seat) =>
    !state.alive.includes(seat) ||
    (state.phase === 'royale-drawing' && state.reference.author === seat),
  seating: { ranksLeavers: true },
  bot,
  upgrade: upgrades({ 2: fromVersion2 }),
};

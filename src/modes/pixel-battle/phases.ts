// How one phase leads to the next.
import type { Context, SeatId } from '../../engine';
import { startDrawing, validSubmissions } from '../../pixels';
import { sideFor } from '../../kit/drawing/size';
import { byRating, rateRound, START_RATING } from './elo';
import { finalistCount, pairRound, votingRounds } from './pairing';
import { heatOf } from './standings';
import type { Entry, InPhase, Pair, State } from './state';

export type Ctx = Context<unknown>;

/** "Nobody drew anything" needs less time than a podium. */
const EMPTY_RESULTS_SECONDS = 5;

type Common = Omit<InPhase<'countdown'>, 'phase' | 'endsAt'>;

const carry = (
  { settings, seats, prompt, toCome, finished }: Common,
  entries: Entry[],
): Common => ({
  settings,
  seats,
  prompt,
  toCome,
  finished,
  entries,
});

export const startCountdown = (common: Common, { now }: Ctx): State => ({
  ...common,
  phase: 'countdown',
  endsAt: now + common.settings.countdownSeconds * 1000,
});

export const roundCount = ({ entries, settings }: Common): number =>
  Math.min(votingRounds(entries.length), settings.maxRounds);

/** Of two entrants each could only vote for the other, so neither votes. */
export const mayVoteInFinale = ({ entries }: Common, member: SeatId | null): boolean =>
  entries.length > 2 || entries.every(({ seat }) => seat !== member);

export const finaleVoters = (state: Common, ctx: Ctx): SeatId[] =>
  [...state.seats.filter((seat) => ctx.presence(seat) === 'here'), ...ctx.spectators()].filter(
    (member) => mayVoteInFinale(state, member),
  );

export function nextPhase(state: State, ctx: Ctx): State {
  switch (state.phase) {
    case 'countdown': {
      const { drawSeconds, canvasSize } = state.settings;
      const drawing = startDrawing(state.seats, ctx.now, drawSeconds * 1000, sideFor(canvasSize));
      return { ...state, phase: 'drawing', drawing, endsAt: drawing.endsAt };
    }
    case 'drawing':
      return startRound(carry(state, collectEntries(state, ctx)), 1, [], ctx);
    case 'voting': {
      const met = [...state.met, ...state.ballots.map(({ pair }) => pair)];
      const rated = carry(state, rateRound(state.entries, state.ballots));
      return startRound(rated, state.round + 1, met, ctx);
    }
    case 'finale':
      return startResults(state, ctx);
    case 'results':
      return afterResults(state, ctx);
    case 'standings':
      return { ...state, over: true };
  }
}

/** A prompt for which nobody drew ends the match, since the room has gone quiet. */
function afterResults(state: InPhase<'results'>, ctx: Ctx): State {
  const [prompt, ...toCome] = state.entries.length > 0 ? state.toCome : [];
  const common = { ...carry(state, []), toCome, finished: [...state.finished, heatOf(state)] };
  if (prompt) return startCountdown({ ...common, prompt }, ctx);
  if (state.finished.length === 0) return { ...state, over: true };
  return startStandings(common, ctx);
}

function startStandings(common: Common, { now }: Ctx): State {
  const endsAt = now + common.settings.resultsSeconds * 1000;
  return { ...common, phase: 'standings', over: false, endsAt };
}

/** The votes so far rank this prompt's pictures. Before any voting, only a first prompt counts. */
export function finish(state: State, ctx: Ctx): State {
  if (state.phase === 'standings') return state;
  const isFirst = state.finished.length === 0;
  const last = state.toCome.length > 0 ? { ...state, toCome: [] } : state;
  if (isFirst) return resultsSoFar(last, ctx);
  const isUnjudged = state.phase === 'countdown' || state.phase === 'drawing';
  if (isUnjudged) return startStandings(carry(last, []), ctx);
  return afterResults(resultsSoFar(last, ctx), ctx);
}

function resultsSoFar(state: Exclude<State, { phase: 'standings' }>, ctx: Ctx): InPhase<'results'> {
  const withoutFinale = (entries: Entry[], finalists: number[]): InPhase<'results'> =>
    startResults({ ...carry(state, entries), finalists, votes: [] }, ctx);
  switch (state.phase) {
    case 'countdown':
      return withoutFinale([], []);
    case 'drawing': {
      const entries = collectEntries(state, ctx);
      return withoutFinale(entries, [...entries.keys()]);
    }
    case 'voting':
      return withoutFinale(rateRound(state.entries, state.ballots), []);
    case 'finale':
      return startResults(state, ctx);
    case 'results':
      return state;
  }
}

function collectEntries({ drawing }: InPhase<'drawing'>, { random }: Ctx): Entry[] {
  // Sorted first, so that even the shuffle's seed would not give the authors away.
  const sorted = validSubmissions(drawing).sort(
    (a, b) => Number(a.picture > b.picture) - Number(a.picture < b.picture),
  );
  return random.shuffled(sorted).map(({ seat, picture }) => {
    return { seat, picture, hidden: false, rating: START_RATING, wins: 0, losses: 0 };
  });
}

function startRound(common: Common, round: number, met: Pair[], ctx: Ctx): State {
  if (round > roundCount(common)) return startFinale(common, ctx);
  const ratings = common.entries.map(({ rating }) => rating);
  const ballots = pairRound(ratings, met, ctx.random).map((pair) => ({ pair, choice: null }));
  const endsAt = ctx.now + common.settings.voteSeconds * 1000;
  return { ...common, phase: 'voting', round, ballots, met, endsAt };
}

function startFinale(common: Common, ctx: Ctx): State {
  const { entries, settings } = common;
  // Listed by id, so that voters cannot tell who leads.
  const finalists = [...entries.keys()]
    .sort((a, b) => byRating(entries[a]!, entries[b]!))
    .slice(0, finalistCount(entries.length))
    .sort((a, b) => a - b);
  const endsAt = ctx.now + settings.finaleSeconds * 1000;
  const finale: InPhase<'finale'> = { ...common, phase: 'finale', finalists, votes: [], endsAt };
  const contested =
    entries.length > 2 || (entries.length === 2 && finaleVoters(common, ctx).length > 0);
  return contested ? finale : startResults(finale, ctx);
}

function startResults(
  state: Omit<InPhase<'finale'>, 'phase' | 'endsAt'>,
  { now }: Ctx,
): InPhase<'results'> {
  const seconds = state.entries.length > 0 ? state.settings.resultsSeconds : EMPTY_RESULTS_SECONDS;
  return { ...state, phase: 'results', over: false, endsAt: now + seconds * 1000 };
}

// How one phase leads to the next.
import type { Context, SeatId } from '../../engine';
import { startDrawing, validSubmissions } from '../../pixels';
import { byRating, rateRound, START_RATING } from './elo';
import { finalistCount, pairRound, votingRounds } from './pairing';
import type { Entry, InPhase, Pair, State } from './state';

/** "Nobody drew anything" needs less time than a podium. */
const EMPTY_RESULTS_SECONDS = 5;

type Common = Omit<InPhase<'countdown'>, 'phase' | 'endsAt'>;

const carry = ({ settings, seats, prompt }: Common, entries: Entry[]): Common => ({
  settings,
  seats,
  prompt,
  entries,
});

export const roundCount = ({ entries, settings }: Common): number =>
  Math.min(votingRounds(entries.length), settings.maxRounds);

/** Of two entrants each could only vote for the other, so neither votes. */
export const mayVoteInFinale = ({ entries }: Common, member: SeatId | null): boolean =>
  entries.length > 2 || entries.every(({ seat }) => seat !== member);

export const finaleVoters = (state: Common, ctx: Context): SeatId[] =>
  [...state.seats.filter((seat) => ctx.presence(seat) === 'here'), ...ctx.spectators()].filter(
    (member) => mayVoteInFinale(state, member),
  );

export function nextPhase(state: State, ctx: Context): State {
  switch (state.phase) {
    case 'countdown': {
      const drawing = startDrawing(state.seats, ctx.now, state.settings.drawSeconds * 1000);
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
      return { ...state, over: true };
  }
}

function collectEntries({ drawing }: InPhase<'drawing'>, { random }: Context): Entry[] {
  // Sorted first, so that even the shuffle's seed would not give the authors away.
  const sorted = validSubmissions(drawing).sort(
    (a, b) => Number(a.picture > b.picture) - Number(a.picture < b.picture),
  );
  return random.shuffled(sorted).map(({ seat, picture }) => {
    return { seat, picture, hidden: false, rating: START_RATING, wins: 0, losses: 0 };
  });
}

function startRound(common: Common, round: number, met: Pair[], ctx: Context): State {
  if (round > roundCount(common)) return startFinale(common, ctx);
  const ratings = common.entries.map(({ rating }) => rating);
  const ballots = pairRound(ratings, met, ctx.random).map((pair) => ({ pair, choice: null }));
  const endsAt = ctx.now + common.settings.voteSeconds * 1000;
  return { ...common, phase: 'voting', round, ballots, met, endsAt };
}

function startFinale(common: Common, ctx: Context): State {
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

function startResults(state: InPhase<'finale'>, { now }: Context): State {
  const seconds = state.entries.length > 0 ? state.settings.resultsSeconds : EMPTY_RESULTS_SECONDS;
  return { ...state, phase: 'results', over: false, endsAt: now + seconds * 1000 };
}

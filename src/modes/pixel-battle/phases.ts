import { seatsOf, type Context, type Phrase, type Seat, type SeatId } from '../../engine';
import { randomPrompt, validSubmissions, promptPhrase, dealSprites } from '../../pixels';
import { blankSheets, drawingPhase } from '../../kit/drawing';
import { hideIn } from '../../kit/hiding';
import { fromPhases, type Progress } from '../../kit/phases';
import { ownPrompts } from '../../kit/prompts';
import { resultsPhase } from '../../kit/results';
import { takeVote, type Ballot } from '../../kit/voting';
import { promptOf, type Content } from './content';
import { byRating, rateRound, START_RATING } from './elo';
import { finalistCount, pairRound, votingRounds } from './pairing';
import type { Settings } from './settings';
import { drawnWords, heatOf } from './standings';
import { entryOf, mayVoteInFinale, StateSchema } from './state';
import type { Action, Entry, InPhase, Pair, Reason, State } from './state';

type Ctx = Context<Content>;
type Common = Omit<InPhase<'countdown'>, 'phase' | 'endsAt'>;

/** How long a round's duels stay on show after the last vote, as far as the round's time allows. */
const VERDICTS_MS = 2500;
/** "Nobody drew anything" needs less time than a podium. */
const EMPTY_RESULTS_SECONDS = 5;
/** The owner needs time to look through the pictures for a list. */
const LIST_STANDINGS_SECONDS = 60;

/** Words without a picture come first. */
function dealList({ listWords }: Settings, seats: Seat[], { content, random }: Ctx): State['list'] {
  if (!content.list || listWords === 0) return null;
  const { bare, pictured } = content.list;
  const words = [...random.shuffled(bare), ...random.shuffled(pictured)].slice(0, listWords);
  return { id: content.list.id, words, bots: seats.filter(({ bot }) => bot).map(({ id }) => id) };
}

/** Own prompts come first. Ours follow, each with another subject, but never after a list's words. */
function dealPrompts(settings: Settings, list: State['list'], ctx: Ctx): Phrase[] {
  const own = ownPrompts(settings, ctx)
    .slice(0, settings.prompts)
    .map(({ text }) => ({ text }));
  if (list) return [...list.words.map((word) => ({ text: promptOf(word) })), ...own];
  const subjects = dealSprites(ctx, settings.prompts - own.length);
  return [...own, ...subjects.map((subject) => promptPhrase(randomPrompt(ctx.random, subject)))];
}

export function setup(settings: Settings, seats: Seat[], ctx: Ctx): State {
  const list = dealList(settings, seats, ctx);
  const [prompt, ...toCome] = dealPrompts(settings, list, ctx);
  const players = seats.map(({ id }) => id);
  return startCountdown(
    { settings, seats: players, prompt: prompt!, toCome, list, finished: [], entries: [] },
    ctx,
  );
}

export const rules = fromPhases<State, Action, Reason, Content>({
  states: StateSchema,
  key(state) {
    const moment = state.phase === 'voting' ? `voting:${state.round}` : state.phase;
    return state.finished.length > 0 ? `${moment}/${state.finished.length + 1}` : moment;
  },
  always: { finish, hides: { picture: (state, action) => hideIn(state, 'entries', action) } },
  phases: {
    countdown: { next: startDrawing },
    drawing: {
      ...drawingPhase,
      next: (state, ctx) => startRound(withEntries(state, ctx), 1, [], ctx),
    },
    voting: {
      waitsFor: ({ entries, ballots }) => ({
        asked: seatsOf(entries),
        done: seatsOf(entries.filter((_, id) => ballots[id]!.choice !== null)),
      }),
      on: { vote: takeVote(duelBallot) },
      early: (state, { now }) =>
        now + VERDICTS_MS < state.endsAt ? { ...state, endsAt: now + VERDICTS_MS } : state,
      next(state, ctx) {
        const met = [...state.met, ...state.ballots.map(({ pair }) => pair)];
        return startRound(rated(state), state.round + 1, met, ctx);
      },
    },
    finale: { waitsFor: finaleVoters, on: { vote: takeVote(finaleBallot) }, next: startResults },
    results: { next: afterResults },
    standings: resultsPhase,
  },
});

export const roundCount = ({ entries, settings }: Common): number =>
  Math.min(votingRounds(entries.length), settings.maxRounds);

function startCountdown(common: Common, { now }: Ctx): State {
  return { ...common, phase: 'countdown', endsAt: now + common.settings.countdownSeconds * 1000 };
}

function startDrawing(state: State, ctx: Ctx): State {
  const { drawSeconds, canvasSize } = state.settings;
  return { ...state, ...blankSheets(state.seats, drawSeconds, canvasSize, ctx), phase: 'drawing' };
}

function withEntries(state: InPhase<'drawing'>, { random }: Ctx): Common {
  // Sorted first, so that even the shuffle's seed would not give the authors away.
  const sorted = validSubmissions(state.drawing).sort(
    (a, b) => Number(a.picture > b.picture) - Number(a.picture < b.picture),
  );
  const entries = random.shuffled(sorted).map(({ seat, picture }): Entry => {
    return { seat, picture, hidden: false, rating: START_RATING, wins: 0, losses: 0 };
  });
  return { ...state, entries };
}

function startRound(common: Common, round: number, met: Pair[], ctx: Ctx): State {
  if (round > roundCount(common)) return startFinale(common, ctx);
  const ratings = common.entries.map(({ rating }) => rating);
  const ballots = pairRound(ratings, met, ctx.random).map((pair) => ({ pair, choice: null }));
  const endsAt = ctx.now + common.settings.voteSeconds * 1000;
  return { ...common, phase: 'voting', round, ballots, met, endsAt };
}

function duelBallot(state: InPhase<'voting'>, voter: SeatId): Ballot<State> | null {
  const own = entryOf(state, voter);
  const duel = state.ballots[own];
  if (!duel) return null;
  return {
    hasVoted: duel.choice !== null,
    isOwn: (entry) => entry === own,
    isOffered: (entry) => duel.pair.includes(entry),
    cast: (choice) => ({ ...state, ballots: state.ballots.with(own, { ...duel, choice }) }),
  };
}

function rated(state: InPhase<'voting'>): Common {
  return { ...state, entries: rateRound(state.entries, state.ballots) };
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
    entries.length > 2 || (entries.length === 2 && finaleVoters(finale, ctx).asked.length > 0);
  return contested ? finale : startResults(finale, ctx);
}

function finaleVoters(state: InPhase<'finale'>, ctx: Ctx): Progress {
  const here = [
    ...state.seats.filter((seat) => ctx.presence(seat) === 'here'),
    ...ctx.spectators(),
  ];
  const asked = here.filter((member) => mayVoteInFinale(state, member));
  return { asked, done: state.votes.map(({ voter }) => voter) };
}

function finaleBallot(state: InPhase<'finale'>, voter: SeatId): Ballot<State> | null {
  if (!mayVoteInFinale(state, voter)) return null;
  return {
    hasVoted: state.votes.some((vote) => vote.voter === voter),
    isOwn: (entry) => entry === entryOf(state, voter),
    isOffered: (entry) => state.finalists.includes(entry),
    cast: (entry) => ({ ...state, votes: [...state.votes, { voter, entry }] }),
  };
}

function startResults(
  state: Omit<InPhase<'finale'>, 'phase' | 'endsAt'>,
  { now }: Ctx,
): InPhase<'results'> {
  const seconds = state.entries.length > 0 ? state.settings.resultsSeconds : EMPTY_RESULTS_SECONDS;
  return { ...state, phase: 'results', over: false, endsAt: now + seconds * 1000 };
}

/** A prompt for which nobody drew ends the match, since the room has gone quiet. */
function afterResults(state: InPhase<'results'>, ctx: Ctx): State {
  const [prompt, ...toCome] = state.entries.length > 0 ? state.toCome : [];
  const common = { ...state, entries: [], toCome, finished: [...state.finished, heatOf(state)] };
  if (prompt) return startCountdown({ ...common, prompt }, ctx);
  if (state.finished.length === 0 && drawnWords(common).length === 0)
    return { ...state, over: true };
  return startStandings(common, ctx);
}

export const standingsSeconds = (common: Common): number =>
  Math.max(
    common.settings.resultsSeconds,
    drawnWords(common).length > 0 ? LIST_STANDINGS_SECONDS : 0,
  );

function startStandings(common: Common, { now }: Ctx): State {
  const endsAt = now + standingsSeconds(common) * 1000;
  return { ...common, phase: 'standings', over: false, endsAt };
}

/** The votes so far rank the pictures. A later prompt that nobody has voted on yet is dropped. */
function finish(state: State, ctx: Ctx): State {
  const isFirst = state.finished.length === 0;
  const last = state.toCome.length > 0 ? { ...state, toCome: [] } : state;
  if (isFirst) {
    const results = resultsSoFar(last, ctx);
    const drawn = drawnWords({ ...results, finished: [heatOf(results)] });
    return drawn.length > 0 ? afterResults(results, ctx) : results;
  }
  const isUnjudged = state.phase === 'countdown' || state.phase === 'drawing';
  if (isUnjudged) return startStandings({ ...last, entries: [] }, ctx);
  return afterResults(resultsSoFar(last, ctx), ctx);
}

function resultsSoFar(state: State, ctx: Ctx): InPhase<'results'> {
  if (state.phase === 'results') return state;
  if (state.phase === 'finale') return startResults(state, ctx);
  if (state.phase !== 'drawing') {
    const judged = state.phase === 'voting' ? rated(state) : state;
    return startResults({ ...judged, finalists: [], votes: [] }, ctx);
  }
  const drawn = withEntries(state, ctx);
  return startResults({ ...drawn, finalists: [...drawn.entries.keys()], votes: [] }, ctx);
}

import { refuse, seatsOf, type Refusal, type Seat, type SeatId } from '../../engine';
import { hideIn, type HideAction } from '../../kit/hiding';
import { fromPhases, lasting, skipTo, type Move, type Progress } from '../../kit/phases';
import { resultsPhase } from '../../kit/results';
import { takeVote, type Ballot } from '../../kit/voting';
import { writingPhase } from '../../kit/writing';
import type { PhraseContent } from '../../pixels/phrasebook';
import { card } from './card';
import { accusedIn, inkFor, LAPS, roundOf, StateSchema, withRound } from './state';
import type { Action, Ctx, InPhase, Outcome, Reason, Round, Settings, State } from './state';
import { names, phraseOf, poolFor } from './words';

const MS = { briefing: 20_000, tally: 5000, unmasking: 7000, guessing: 30_000, verdict: 12_000 };
/** How long a turn waits for somebody who seems to be gone. It is enough for a reload. */
const ABSENT_MS = 5000;
/** In the draw for the impostor, each time more than the others costs a ticket, but never the last. */
const TICKETS = 3;

const staying = (seats: SeatId[], ctx: Ctx): SeatId[] =>
  seats.filter((seat) => ctx.presence(seat) !== 'left');

/** A round that ended because somebody left is played again. */
export const counted = (rounds: Round[]): number =>
  rounds.filter(({ outcome }) => outcome !== 'left').length;

function newRound(
  { players, bots, rounds }: Pick<State, 'players' | 'bots' | 'rounds'>,
  ctx: Ctx,
): Round {
  const awake = staying(players, ctx).filter((seat) => ctx.presence(seat) !== 'away');
  const cast = ctx.random.shuffled(awake.length >= card.seats.min ? awake : staying(players, ctx));
  const timesOf = (seat: SeatId): number =>
    rounds.filter(({ impostor }) => impostor === seat).length;
  const fewest = Math.min(...cast.map(timesOf));
  const tickets = cast.flatMap((seat) =>
    Array<SeatId>(Math.max(1, TICKETS + fewest - timesOf(seat))).fill(seat),
  );
  const word = ctx.deal(poolFor(bots.length > 0), 1)[0]!;
  const blank = { strokes: [], hidden: false, tied: [], votes: [], guess: null, outcome: null };
  return { ...blank, word, cast, impostor: ctx.random.pick(tickets) };
}

export function setup(settings: Settings, seats: Seat[], ctx: Ctx): State {
  const {
    turnSeconds: turn,
    talkSeconds: talk,
    voteSeconds: vote,
    resultsSeconds: results,
  } = settings;
  const players = seats.map(({ id }) => id);
  const bots = seats.flatMap(({ id, bot }) => (bot ? id : []));
  const usualLength = seats.length <= 4 ? 4 : seats.length <= 8 ? 3 : 2;
  return {
    phase: 'briefing',
    ...lasting(MS.briefing, ctx),
    seconds: { turn, talk, vote, results },
    length: settings.rounds === 'auto' ? usualLength : Number(settings.rounds),
    players,
    bots,
    rounds: [newRound({ players, bots, rounds: [] }, ctx)],
    ready: [],
  };
}

/** They play from the next round on. */
export const seatLatecomer = (state: State, seat: SeatId): State | null =>
  state.phase !== 'results' && counted(state.rounds) < state.length
    ? { ...state, players: [...state.players, seat] }
    : null;

/** It never depends on who the impostor is, until they are unmasked. */
export function progressOf(state: State): Progress {
  const { cast, strokes, votes, impostor } = roundOf(state);
  switch (state.phase) {
    case 'briefing':
      return { asked: cast, done: state.ready };
    case 'drawing':
      return { asked: seatsOf(strokes.slice(-1)), done: [] };
    case 'talking':
      return { asked: cast.filter((seat) => !state.bots.includes(seat)), done: state.ready };
    case 'voting':
      return { asked: cast, done: seatsOf(votes) };
    default:
      return { asked: state.phase === 'guessing' ? [impostor] : [], done: [] };
  }
}

/** Who let their last turn pass. */
const missed = (state: State): SeatId[] =>
  state.players.filter(
    (player) => roundOf(state).strokes.findLast(({ seat }) => seat === player)?.cells.length === 0,
  );

const gathering = { waitsFor: progressOf, onPresence: callOffIfLeft };

export const rules = fromPhases<State, Action, Reason, PhraseContent>({
  states: StateSchema,
  key: (state) =>
    [
      state.phase,
      state.rounds.length,
      roundOf(state).strokes.length,
      roundOf(state).tied.length,
    ].join(':'),
  missed,
  always: {
    finish: startResults,
    hides: { picture: (state, action) => hideIn(state, 'rounds', action) },
  },
  phases: {
    briefing: { ...gathering, on: { ready }, next: nextTurn },
    drawing: { on: { paint }, onPresence: followDrawer, next: nextTurn },
    talking: { ...gathering, on: { ready, next: skipTo(startVoting) }, next: startVoting },
    voting: { ...gathering, on: { vote: takeVote(ballotOf) }, next: count },
    tally: { next: afterTally },
    unmasking: { next: afterUnmasking, finish: finishRound },
    guessing: {
      ...writingPhase(progressOf, takeGuess),
      onPresence: (state, _, ctx) => (hasFled(state, ctx) ? judge(state, ctx) : state),
      next: judge,
      finish: finishRound,
    },
    verdict: { on: { next: skipTo(nextRound) }, hides: { line: hideGuess }, next: nextRound },
    results: resultsPhase,
  },
});

function ready(
  state: InPhase<'briefing' | 'talking'>,
  { seat }: Move<Action>,
): State | Refusal<Reason> {
  if (!progressOf(state).asked.includes(seat)) return refuse('not-asked');
  return state.ready.includes(seat) ? state : { ...state, ready: [...state.ready, seat] };
}

const hasFled = (state: State, ctx: Ctx): boolean =>
  ctx.presence(roundOf(state).impostor) === 'left';

/** A sleeping impostor is treated like any sleeper, since calling the round off would name them. */
function callOffIfLeft(state: State, _: unknown, ctx: Ctx): State {
  const isOff = hasFled(state, ctx) || staying(roundOf(state).cast, ctx).length < card.seats.min;
  return isOff ? startVerdict(state, 'left', ctx) : state;
}

function nextTurn(state: State, ctx: Ctx): State {
  const { cast, strokes } = roundOf(state);
  if (strokes.length === LAPS * cast.length)
    return { ...state, ...lasting(state.seconds.talk * 1000, ctx), phase: 'talking', ready: [] };
  const seat = cast[strokes.length % cast.length]!;
  const presence = ctx.presence(seat);
  const next = withRound(state, { strokes: [...strokes, { seat, cells: [] }] });
  if (presence === 'left') return nextTurn(next, ctx);
  const isAbsent = presence === 'away' || (presence === 'idle' && missed(state).includes(seat));
  return {
    ...next,
    ...lasting(isAbsent ? ABSENT_MS : state.seconds.turn * 1000, ctx),
    phase: 'drawing',
  };
}

function followDrawer(before: State, seat: SeatId, ctx: Ctx): State {
  const state = callOffIfLeft(before, seat, ctx);
  if (state.phase !== 'drawing' || !progressOf(state).asked.includes(seat)) return state;
  const presence = ctx.presence(seat);
  if (presence === 'left') return nextTurn(state, ctx);
  if (presence === 'away') return { ...state, endsAt: Math.min(state.endsAt, ctx.now + ABSENT_MS) };
  return presence === 'here'
    ? { ...state, endsAt: state.startsAt + state.seconds.turn * 1000 }
    : state;
}

function paint(
  state: State,
  { seat, action }: Move<Action & { type: 'paint' }>,
  ctx: Ctx,
): State | Refusal<Reason> {
  if (!progressOf(state).asked.includes(seat)) return refuse('not-asked');
  const { cast, strokes } = roundOf(state);
  if (action.cells.length > inkFor(cast)) return refuse('no-ink');
  // While the picture is hidden, the drawer cannot see which cells are taken.
  const taken = strokes.slice(0, -1).flatMap(({ cells }) => cells);
  const cells = [...new Set(action.cells)].filter((cell) => !taken.includes(cell));
  if (action.isDone && cells.length === 0) return refuse('no-cells');
  const next = withRound(state, { strokes: strokes.with(-1, { seat, cells }) });
  return action.isDone ? nextTurn(next, ctx) : next;
}

function startVoting(state: State, ctx: Ctx): State {
  const { cast, tied } = roundOf(state);
  const suspects = tied.length > 0 ? tied : staying(cast, ctx);
  return { ...state, ...lasting(state.seconds.vote * 1000, ctx), phase: 'voting', suspects };
}

function ballotOf(state: InPhase<'voting'>, seat: SeatId): Ballot<State> | null {
  const { cast, votes } = roundOf(state);
  if (!cast.includes(seat)) return null;
  return {
    hasVoted: seatsOf(votes).includes(seat),
    isOwn: (suspect) => suspect === seat,
    isOffered: (suspect) => state.suspects.includes(suspect),
    cast: (suspect) => withRound(state, { votes: [...votes, { seat, suspect }] }),
  };
}

function count(state: State, ctx: Ctx): State {
  if (roundOf(state).votes.length === 0) return startVerdict(state, 'unvoted', ctx);
  return { ...state, ...lasting(MS.tally, ctx), phase: 'tally' };
}

/** A tie is voted on once more, also if the impostor is not in it. Anything else would be a clue. */
function afterTally(state: State, ctx: Ctx): State {
  const tied = accusedIn(roundOf(state));
  if (tied.length === 1 || roundOf(state).tied.length > 0)
    return { ...state, ...lasting(MS.unmasking, ctx), phase: 'unmasking' };
  return callOffIfLeft(startVoting(withRound(state, { tied, votes: [] }), ctx), null, ctx);
}

const isCaught = (round: Round): boolean => accusedIn(round).join() === String(round.impostor);

function afterUnmasking(state: State, ctx: Ctx): State {
  if (!isCaught(roundOf(state)) || hasFled(state, ctx)) return judge(state, ctx);
  return { ...state, ...lasting(MS.guessing, ctx), phase: 'guessing' };
}

function takeGuess(
  state: InPhase<'guessing'>,
  { action: { text } }: Move<Action & { type: 'write' }>,
  ctx: Ctx,
): State {
  const [{ word }, book] = [roundOf(state), ctx.content.phrasebook];
  const guessed = withRound(state, { guess: { text: phraseOf(text, word, book), hidden: false } });
  return startVerdict(guessed, names(text, word, book) ? 'named' : 'caught', ctx);
}

function judge(state: State, ctx: Ctx): State {
  return startVerdict(state, isCaught(roundOf(state)) ? 'caught' : 'escaped', ctx);
}

function startVerdict(state: State, outcome: Outcome, ctx: Ctx): State {
  return { ...withRound(state, { outcome }), ...lasting(MS.verdict, ctx), phase: 'verdict' };
}

function hideGuess(state: State, { hidden }: HideAction): State | null {
  const { guess } = roundOf(state);
  return guess && withRound(state, { guess: { ...guess, hidden } });
}

function nextRound(state: State, ctx: Ctx): State {
  if (counted(state.rounds) >= state.length || staying(state.players, ctx).length < card.seats.min)
    return startResults(state, ctx);
  const rounds = [...state.rounds, newRound(state, ctx)];
  return { ...state, ...lasting(MS.briefing, ctx), phase: 'briefing', rounds, ready: [] };
}

function finishRound(state: State, ctx: Ctx): State {
  return startResults(judge(state, ctx), ctx);
}

function startResults(state: State, ctx: Ctx): State {
  return { ...state, ...lasting(state.seconds.results * 1000, ctx), phase: 'results', over: false };
}

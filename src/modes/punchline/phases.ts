import { staying, edit, refuse } from '../../engine';
import type { Phrase, Refusal, Seat, SeatId } from '../../engine';
import { hideIn, type HideAction } from '../../kit/hiding';
import { fromPhases, lasting, skipTo, withMissed, type Move } from '../../kit/phases';
import { ownPrompts } from '../../kit/prompts';
import { resultsPhase } from '../../kit/results';
import { lastCall, takeVote, type Ballot } from '../../kit/voting';
import { writingPhase } from '../../kit/writing';
import { boutsFor, cuesOf, dealTasks, finalAfterHeats, hasChoice, linesOf } from './bouts';
import { stockAnswer, tasksOf, voters, writers, type Ctx } from './bouts';
import { card } from './card';
import type { Content } from './content';
import { isLastRound, onStage, PROMPT_ID, StateSchema } from './state';
import type { Action, InPhase, Reason, Settings, State } from './state';

const MOST_PLAYERS_FOR_TWO_ROUNDS = 8;
const COUNTDOWN_MS = 4000;
const VERDICT_MS = { pair: 5500, heat: 7000, final: 9000 };
const SCORES_MS = 7000;

export function setup(settings: Settings, seats: Seat[], ctx: Ctx): State {
  const { writingLanguage, readAloud, writeSeconds, voteSeconds, resultsSeconds } = settings;
  const automatic = seats.length > MOST_PLAYERS_FOR_TWO_ROUNDS ? 1 : 2;
  const rounds = 1 + (settings.rounds === 'auto' ? automatic : Number(settings.rounds));
  const own = ownPrompts(settings, ctx).slice(0, rounds * card.seats.max);
  return {
    phase: 'countdown',
    ...lasting(COUNTDOWN_MS, ctx),
    settings: { writingLanguage, readAloud, writeSeconds, voteSeconds, resultsSeconds },
    players: seats.map(({ id }) => id),
    comedians: seats.filter(({ bot }) => bot && bot !== 'easy').map(({ id }) => id),
    own: own.map(({ text }) => text),
    round: 0,
    rounds,
    bouts: [],
    current: 0,
    missed: [],
  };
}

/** Until the next round's prompts are dealt, a latecomer votes with the audience. */
export const seatLatecomer = (state: State, seat: SeatId): State | null =>
  state.phase === 'countdown' ? { ...state, players: [...state.players, seat] } : null;

const writing = writingPhase(
  writers,
  (state: InPhase<'writing'>, move: Move<Action & { type: 'write' }>) =>
    answer(state, move, { text: move.action.text }),
);

export const rules = fromPhases<State, Action, Reason, Content>({
  states: StateSchema,
  key: ({ phase, round, current }) => `${phase}:${round}:${current}`,
  missed: ({ missed }) => missed,
  always: { finish: (state, ctx) => startResults(withoutUnjudged(state), ctx) },
  phases: {
    countdown: { next: startWriting },
    writing: {
      ...writing,
      on: { ...writing.on, stock: (state, move, ctx) => answer(state, move, stockAnswer(ctx)) },
      next: endWriting,
    },
    telling: { on: { next: skipTo(startVoting) }, hides: { line: hide }, next: startVoting },
    voting: {
      waitsFor: voters,
      on: { vote: takeVote(ballotOf) },
      hides: { line: hide },
      early: lastCall(voters, startVerdict),
      next: startVerdict,
    },
    verdict: { on: { next: skipTo(nextBout) }, hides: { line: hide }, next: nextBout },
    scores: { on: { next: skipTo(nextRound) }, next: nextRound },
    results: {
      ...resultsPhase,
      hides: { line: (state, action) => hideIn(state, 'bouts', action) },
    },
  },
});

function startWriting(state: State, ctx: Ctx): State {
  const seats = staying(state.players, ctx);
  const hasJudge = seats.length + ctx.spectators().length > 2;
  if (seats.length < 2 || !hasJudge) return startResults(state, ctx, true);
  const tasks = dealTasks(state, seats, ctx);
  const timer = lasting(state.settings.writeSeconds * (isLastRound(state) ? 1000 : 2000), ctx);
  return { ...state, ...timer, phase: 'writing', tasks, own: state.own.slice(tasks.length) };
}

function answer(
  state: InPhase<'writing'>,
  { seat, action: { turn } }: Move<{ turn: number }>,
  line: Phrase,
): State | Refusal<Reason> {
  if (!tasksOf(state, seat)[turn]) return refuse('not-asked');
  if (turn !== linesOf(state, seat).length) return refuse('already-written');
  return edit(state, (draft) => {
    tasksOf(draft, seat)[turn]!.answers.find((one) => one.seat === seat)!.line = line;
  });
}

function endWriting(state: InPhase<'writing'>, ctx: Ctx): State {
  const bouts = [...state.bouts, ...state.tasks.flatMap((task) => boutsFor(task, state, ctx))];
  return tell({ ...withMissed(state, writers(state)), bouts }, ctx);
}

/** The current bout, or else the end of the round. */
function tell(state: State, ctx: Ctx): State {
  if (state.current < state.bouts.length)
    return { ...state, ...lasting(cuesOf(state, ctx.content).at(-1)!, ctx), phase: 'telling' };
  if (isLastRound(state)) return startResults(state, ctx);
  return { ...state, ...lasting(SCORES_MS, ctx), phase: 'scores' };
}

function startVoting(state: State, ctx: Ctx): State {
  const crowd = [...staying(state.players, ctx), ...ctx.spectators()];
  const bout = onStage(state);
  const isEmpty = bout.entries.every(({ hidden }) => hidden);
  if (isEmpty || !crowd.some((seat) => hasChoice(bout, seat))) return startVerdict(state, ctx);
  return { ...state, ...lasting(state.settings.voteSeconds * 1000, ctx), phase: 'voting' };
}

function ballotOf(state: State, voter: SeatId): Ballot<State> | null {
  const { entries } = onStage(state);
  if (!hasChoice(onStage(state), voter)) return null;
  return {
    hasVoted: voters(state).done.includes(voter),
    isOwn: (id) => !!entries[id]?.authors.includes(voter),
    isOffered: (id) => entries[id]?.hidden === false,
    cast: (id) => edit(state, (draft) => onStage(draft).entries[id]!.voters.push(voter)),
  };
}

function startVerdict(state: State, ctx: Ctx): State {
  const timer = lasting(VERDICT_MS[onStage(state).kind], ctx);
  const judged = state.phase === 'voting' ? withMissed(state, voters(state)) : state;
  return { ...judged, ...timer, phase: 'verdict' };
}

function nextBout(state: State, ctx: Ctx): State {
  const current = state.current + 1;
  const areHeatsOver = current === state.bouts.length && onStage(state).kind === 'heat';
  const bouts = areHeatsOver ? [...state.bouts, ...finalAfterHeats(state, ctx)] : state.bouts;
  return tell({ ...state, bouts, current }, ctx);
}

function nextRound(state: State, ctx: Ctx): State {
  return { ...state, ...lasting(COUNTDOWN_MS, ctx), phase: 'countdown', round: state.round + 1 };
}

function withoutUnjudged(state: State): State {
  const judged = state.current + Number(state.phase === 'verdict');
  return { ...state, bouts: state.bouts.slice(0, judged) };
}

function startResults(state: State, ctx: Ctx, tooFew = false): State {
  const durationMs = state.bouts.length > 0 ? state.settings.resultsSeconds * 1000 : SCORES_MS;
  return { ...state, ...lasting(durationMs, ctx), phase: 'results', over: false, tooFew };
}

function hide(state: State, action: HideAction): State | null {
  const bout = onStage(state);
  if (action.id !== PROMPT_ID) {
    const changed = hideIn(bout, 'entries', action);
    return changed && { ...state, bouts: state.bouts.with(state.current, changed) };
  }
  // The heats share their prompt.
  const bouts = state.bouts.map((one) =>
    one === bout || (one.kind === 'heat' && bout.kind !== 'pair')
      ? { ...one, hidden: action.hidden }
      : one,
  );
  return { ...state, bouts };
}

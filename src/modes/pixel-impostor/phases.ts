import {
  staying,
  refuse,
  seatsOf,
  type Context,
  type Phrase,
  type Seat,
  type SeatId,
} from '../../engine';
import type { HideAction } from '../../kit/hiding';
import { fromPhases, lasting, skipTo, type Progress } from '../../kit/phases';
import { resultsPhase } from '../../kit/results';
import { drawerIn, missedTurn, nextTurn, turnPhase } from '../../kit/turns';
import { takeVote } from '../../kit/voting';
import { mostVoted, playerBallot } from '../../kit/voting/poll';
import { writingPhase } from '../../kit/writing';
import { judgeNaming } from '../../kit/writing/naming';
import type { PhraseContent } from '../../pixels/phrasebook';
import { card } from './card';
import { counted, deal, scored } from './rounds';
import { StateSchema } from './state';
import type { Action, Outcome, Reason, Settings, State } from './state';

type Ctx = Context<PhraseContent>;

const MS = { briefing: 20_000, tally: 5000, unmasking: 7000, guessing: 30_000, verdict: 12_000 };

export function setup(settings: Settings, seats: Seat[], ctx: Ctx): State {
  const usual = seats.length <= 4 ? 4 : seats.length <= 8 ? 3 : 2;
  const rounds = settings.rounds === 'auto' ? usual : Number(settings.rounds);
  const players = seats.map(({ id }) => id);
  const bots = seats.flatMap(({ id, bot }) => (bot ? id : []));
  const game = { settings, rounds, players, bots, past: [], hiddenIds: [], ready: [] };
  return { ...game, ...deal(game, ctx), ...lasting(MS.briefing, ctx), phase: 'briefing' };
}

/** They play from the next round on, if there is one. */
export function seatLatecomer(state: State, seat: SeatId): State | null {
  const isLast =
    state.phase === 'results' || counted(state.past.slice(0, state.id)) + 1 >= state.rounds;
  return isLast ? null : { ...state, players: [...state.players, seat] };
}

/** It never depends on who the impostor is, until they are unmasked. */
export function progressOf(state: State): Progress {
  if (state.phase === 'briefing') return { asked: state.cast, done: state.ready };
  if (state.phase === 'drawing') return drawerIn(state);
  if (state.phase === 'voting') return { asked: state.cast, done: seatsOf(state.votes) };
  return { asked: state.phase === 'guessing' ? [state.impostor] : [], done: [] };
}

const hasFled = (state: State, ctx: Ctx): boolean => ctx.presence(state.impostor) === 'left';
const isCaught = (state: State): boolean => mostVoted(state).join() === `${state.impostor}`;
const turn = turnPhase(draw);
const gathering = { waitsFor: progressOf, onPresence: callOffIfLeft };

export const rules = fromPhases<State, Action, Reason, PhraseContent>({
  states: StateSchema,
  key: ({ phase, id, strokes, isRunoff }) => `${phase}:${id}:${strokes.length}:${+isRunoff}`,
  missed: missedTurn,
  always: { finish: startResults, hides: { picture: hidePicture } },
  phases: {
    briefing: {
      ...gathering,
      on: {
        ready: (state, { seat }) =>
          state.cast.includes(seat)
            ? { ...state, ready: [...new Set([...state.ready, seat])] }
            : refuse('not-asked'),
      },
      next: draw,
    },
    drawing: {
      ...turn,
      onPresence: (state, seat, ctx) =>
        isOff(state, ctx) ? startVerdict(state, 'left', ctx) : turn.onPresence(state, seat, ctx),
    },
    talking: { onPresence: callOffIfLeft, on: { next: skipTo(startVoting) }, next: startVoting },
    voting: { ...gathering, on: { vote: takeVote(playerBallot) }, next: startTally },
    tally: { next: afterTally },
    unmasking: { next: afterUnmasking, finish: finishRound },
    guessing: {
      ...writingPhase(progressOf, (state: State, { action }, ctx: Ctx) => {
        const { isRight, said } = judgeNaming(action.text, state.word, ctx.content.phrasebook);
        return startVerdict(state, isRight ? 'named' : 'caught', ctx, said);
      }),
      onPresence: (state, _, ctx) => (hasFled(state, ctx) ? judge(state, ctx) : state),
      next: judge,
      finish: finishRound,
    },
    verdict: {
      on: { next: skipTo(nextRound) },
      hides: { line: (state, { hidden }) => state.guess && { ...state, isGuessHidden: hidden } },
      next: nextRound,
    },
    results: resultsPhase,
  },
});

/** A sleeping impostor is treated like any sleeper, since calling the round off would name them. */
function isOff(state: State, ctx: Ctx): boolean {
  return hasFled(state, ctx) || staying(state.cast, ctx).length < card.seats.min;
}

function callOffIfLeft(state: State, _: unknown, ctx: Ctx): State {
  return isOff(state, ctx) ? startVerdict(state, 'left', ctx) : state;
}

function draw(state: State, ctx: Ctx): State {
  const next = nextTurn(state, ctx);
  if (next) return { ...state, ...next, phase: 'drawing' };
  return { ...state, ...lasting(state.settings.talkSeconds * 1000, ctx), phase: 'talking' };
}

function startVoting(state: State, ctx: Ctx): State {
  const candidates = state.isRunoff ? mostVoted(state) : staying(state.cast, ctx);
  const timer = lasting(state.settings.voteSeconds * 1000, ctx);
  return callOffIfLeft({ ...state, ...timer, phase: 'voting', candidates, votes: [] }, null, ctx);
}

function startTally(state: State, ctx: Ctx): State {
  if (state.votes.length === 0) return startVerdict(state, 'unvoted', ctx);
  return { ...state, ...lasting(MS.tally, ctx), phase: 'tally' };
}

/** A tie is voted on once more, also if the impostor is not in it. Anything else would be a clue. */
function afterTally(state: State, ctx: Ctx): State {
  if (mostVoted(state).length > 1 && !state.isRunoff)
    return startVoting({ ...state, isRunoff: true }, ctx);
  return { ...state, ...lasting(MS.unmasking, ctx), phase: 'unmasking' };
}

function afterUnmasking(state: State, ctx: Ctx): State {
  if (!isCaught(state) || hasFled(state, ctx)) return judge(state, ctx);
  return { ...state, ...lasting(MS.guessing, ctx), phase: 'guessing' };
}

function judge(state: State, ctx: Ctx): State {
  return startVerdict(state, isCaught(state) ? 'caught' : 'escaped', ctx);
}

function startVerdict(
  state: State,
  outcome: Outcome,
  ctx: Ctx,
  guess: Phrase | null = null,
): State {
  const next = { ...state, ...lasting(MS.verdict, ctx), guess, isGuessHidden: false };
  return { ...next, phase: 'verdict', past: [...state.past, scored(state, outcome)] };
}

function nextRound(state: State, ctx: Ctx): State {
  const areTooFew = staying(state.players, ctx).length < card.seats.min;
  if (areTooFew || counted(state.past) >= state.rounds) return startResults(state, ctx);
  return {
    ...state,
    ...deal(state, ctx),
    ...lasting(MS.briefing, ctx),
    phase: 'briefing',
    ready: [],
  };
}

function finishRound(state: State, ctx: Ctx): State {
  return startResults(judge(state, ctx), ctx);
}

function startResults(state: State, ctx: Ctx): State {
  const timer = lasting(state.settings.resultsSeconds * 1000, ctx);
  return { ...state, ...timer, phase: 'results', over: false };
}

function hidePicture(state: State, { id, hidden }: HideAction): State | null {
  const others = state.hiddenIds.filter((other) => other !== id);
  return id > state.id ? null : { ...state, hiddenIds: hidden ? [...others, id] : others };
}

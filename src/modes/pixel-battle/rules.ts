import {
  isEveryoneDone,
  Refusal,
  refuse,
  seatsOf,
  type Context,
  type MatchEvent,
  type Seat,
  type SeatId,
} from '../../engine';
import { applyDrawing, drawingClosesAt, isDrawingDone, randomPrompt } from '../../pixels';
import type { Prompt } from '../../pixels';
import { ownPrompts, type PromptContent } from '../../kit/prompts';
import { finaleVoters, mayVoteInFinale, nextPhase, startCountdown, type Ctx } from './phases';
import type { Settings } from './settings';
import type { Action, InPhase, Reason, State, Topic } from './state';

/** How long a round's duels stay on show after the last vote, as far as the round's time allows. */
const VERDICTS_MS = 2500;

/** Own prompts come first. Ours follow, each with another subject. */
function dealPrompts(settings: Settings, ctx: Context<PromptContent>): Topic[] {
  const own = ownPrompts(settings, ctx).slice(0, settings.prompts);
  const ours = new Map<number, Prompt>();
  while (own.length + ours.size < settings.prompts) {
    const prompt = randomPrompt(ctx.random);
    ours.set(prompt.subject, prompt);
  }
  return [...own.map(({ text }) => ({ text })), ...ours.values()];
}

export function setup(settings: Settings, seats: Seat[], ctx: Context<PromptContent>): State {
  const [prompt, ...toCome] = dealPrompts(settings, ctx);
  const players = seats.map(({ id }) => id);
  return startCountdown(
    { settings, seats: players, prompt: prompt!, toCome, finished: [], entries: [] },
    ctx,
  );
}

export const isOver = (state: State): boolean => 'over' in state && state.over;

/** The first prompt's keys are the bare phases. */
export function phaseKey(state: State): string {
  const moment = state.phase === 'voting' ? `voting:${state.round}` : state.phase;
  return state.finished.length > 0 ? `${moment}/${state.finished.length + 1}` : moment;
}

export function wakeAt(state: State): number | null {
  if (isOver(state)) return null;
  return state.phase === 'drawing' ? drawingClosesAt(state.drawing) : state.endsAt;
}

export function reduce(state: State, event: MatchEvent<Action>, ctx: Ctx): State | Refusal<Reason> {
  if (event.type === 'wake') return nextPhase(state, ctx);
  const next = event.type === 'action' ? act(state, event.seat, event.action, ctx) : state;
  if (next instanceof Refusal || !mayEndEarly(next, ctx)) return next;
  if (next.phase !== 'voting') return nextPhase(next, ctx);
  const endsAt = ctx.now + VERDICTS_MS;
  return endsAt < next.endsAt ? { ...next, endsAt } : next;
}

export const entryOf = ({ entries }: State, member: SeatId | null): number =>
  entries.findIndex(({ seat }) => seat === member);

function act(state: State, seat: SeatId, action: Action, { now }: Ctx): State | Refusal<Reason> {
  if (action.type === 'hide') {
    const entry = state.entries[action.entry];
    if (!entry) return refuse('no-such-entry');
    const hidden = { ...entry, hidden: action.hidden };
    return { ...state, entries: state.entries.with(action.entry, hidden) };
  }
  if (action.type === 'vote') {
    if (state.phase === 'voting') return voteInDuel(state, seat, action.entry);
    return state.phase === 'finale' ? voteInFinale(state, seat, action.entry) : refuse('late');
  }
  if (state.phase !== 'drawing') return refuse('not-drawing');
  const drawing = applyDrawing(state.drawing, { seat, action }, now);
  return drawing instanceof Refusal ? drawing : { ...state, drawing };
}

function voteInDuel(
  state: InPhase<'voting'>,
  seat: SeatId,
  choice: number,
): State | Refusal<Reason> {
  const own = entryOf(state, seat);
  const ballot = state.ballots[own];
  if (!ballot) return refuse('not-voting');
  if (ballot.choice !== null) return refuse('already-voted');
  if (choice === own) return refuse('own-picture');
  if (!ballot.pair.includes(choice)) return refuse('no-such-entry');
  return { ...state, ballots: state.ballots.with(own, { ...ballot, choice }) };
}

function voteInFinale(
  state: InPhase<'finale'>,
  voter: SeatId,
  entry: number,
): State | Refusal<Reason> {
  if (!mayVoteInFinale(state, voter)) return refuse('not-voting');
  if (state.votes.some((vote) => vote.voter === voter)) return refuse('already-voted');
  if (entry === entryOf(state, voter)) return refuse('own-picture');
  if (!state.finalists.includes(entry)) return refuse('no-such-entry');
  return { ...state, votes: [...state.votes, { voter, entry }] };
}

function mayEndEarly(state: State, ctx: Ctx): boolean {
  switch (state.phase) {
    case 'drawing':
      return isDrawingDone(state.drawing, ctx);
    case 'voting': {
      const voted = state.entries.filter((_, id) => state.ballots[id]!.choice !== null);
      return isEveryoneDone(seatsOf(state.entries), seatsOf(voted), ctx);
    }
    case 'finale': {
      const voted = state.votes.map(({ voter }) => voter);
      return isEveryoneDone(finaleVoters(state, ctx), voted, ctx);
    }
    default:
      return false;
  }
}

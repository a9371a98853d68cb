import { Refusal, refuse, type Context, type MatchEvent, type Seat } from '../../engine';
import { isDrawingDone } from '../../pixels/submission';
import { titled } from '../../kit/copying/reference';
import { judgeCopies } from '../../kit/copying/round';
import { copyStage, memoriseStage, takeDrawing } from '../../kit/copying/stages';
import { deal } from './deck';
import type { Settings } from './settings';
import type { Action, Reason, Stage, State } from './state';

/** The content is the ids of the sprites that this device has already shown. */
type Ctx = Context<string[]>;

export function setup(settings: Settings, [seat]: Seat[], ctx: Ctx): State {
  const before = {
    settings,
    seat: seat!.id,
    round: 0,
    seen: ctx.content,
    attempts: [],
    over: false,
  };
  return nextRound(before, ctx);
}

function nextRound(state: Omit<State, 'stage' | 'level'>, { now, random }: Ctx): State {
  const { sprite, level, seen } = deal(state.seen, state.settings.level, random);
  const stage = memoriseStage('memorize', titled(sprite), state.settings, now);
  return { ...state, round: state.round + 1, level, seen, stage };
}

export function reduce(state: State, event: MatchEvent<Action>, ctx: Ctx): State | Refusal<Reason> {
  if (event.type === 'wake') return wake(state, ctx.now);
  if (event.type !== 'action') return state;

  const { stage } = state;
  const { action } = event;
  if (!('picture' in action)) {
    if (stage.phase !== 'copycat-result') return refuse('late');
    return action.type === 'again' ? nextRound(state, ctx) : { ...state, over: true };
  }
  const next = takeDrawing(state, { ...event, action }, ctx.now);
  if (next instanceof Refusal || next.stage.phase !== 'drawing') return next;
  return isDrawingDone(next.stage.drawing, ctx) ? compare(next, next.stage) : next;
}

function wake(state: State, now: number): State {
  const { stage, seat, settings } = state;
  switch (stage.phase) {
    case 'memorize':
      return { ...state, stage: copyStage('drawing', stage.reference, [seat], settings, now) };
    case 'drawing':
      return compare(state, stage);
    case 'copycat-result':
      return state;
  }
}

function compare(state: State, { reference, drawing }: Stage<'drawing'>): State {
  const { strict } = state.settings;
  const copy = judgeCopies(drawing, reference.picture, strict)[0]!;
  const { picture, accuracy, tookMs } = copy;
  const attempt = {
    picture: picture!,
    title: reference.title,
    level: state.level,
    strict,
    accuracy,
    tookMs,
  };
  return {
    ...state,
    attempts: [...state.attempts, attempt],
    stage: { phase: 'copycat-result', reference, copy },
  };
}

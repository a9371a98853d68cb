import type { Context, Seat } from '../../engine';
import { titled } from '../../kit/copying/reference';
import { judgeCopies } from '../../kit/copying/round';
import { blankSheets, drawingPhase } from '../../kit/drawing';
import { fromPhases, lasting } from '../../kit/phases';
import { deal } from './deck';
import type { Settings } from './settings';
import { StateSchema, type Action, type InPhase, type Reason, type State } from './state';

/** The content is the ids of the sprites that this device has already shown. */
type Ctx = Context<string[]>;
type BetweenRounds = Pick<State, 'settings' | 'seat' | 'round' | 'seen' | 'attempts' | 'over'>;

export function setup(settings: Settings, [seat]: Seat[], ctx: Ctx): State {
  const start = { settings, seat: seat!.id, round: 0, attempts: [], over: false };
  return nextRound({ ...start, seen: ctx.content }, ctx);
}

export const rules = fromPhases<State, Action, Reason, string[]>({
  states: StateSchema,
  key: ({ phase, round }) => `${phase}:${round}`,
  phases: {
    memorize: { next: startCopying },
    drawing: { ...drawingPhase, next: compare },
    'copycat-result': {
      // It waits for the player, also in a save of version 1, which has a timer here.
      deadline: () => null,
      next: nextRound,
      on: {
        again: (state, _, ctx) => nextRound(state, ctx),
        finish: (state) => ({ ...state, over: true }),
      },
    },
  },
});

function nextRound(state: BetweenRounds, ctx: Ctx): State {
  const { sprite, level, seen } = deal(state.seen, state.settings.level, ctx);
  const timer = lasting(state.settings.memoriseSeconds * 1000, ctx);
  const round = state.round + 1;
  return { ...state, ...timer, phase: 'memorize', reference: titled(sprite), round, level, seen };
}

function startCopying(state: State, ctx: Ctx): State {
  const sheets = blankSheets([state.seat], state.settings.drawSeconds, 'small', ctx);
  return { ...state, ...sheets, phase: 'drawing' };
}

function compare(state: InPhase<'drawing'>): State {
  const { reference, drawing, level } = state;
  const { strict } = state.settings;
  const copy = judgeCopies(drawing, reference.picture, strict)[0]!;
  const { picture, accuracy, tookMs } = copy;
  const attempt = { picture: picture!, title: reference.title, level, strict, accuracy, tookMs };
  return { ...state, phase: 'copycat-result', copy, attempts: [...state.attempts, attempt] };
}

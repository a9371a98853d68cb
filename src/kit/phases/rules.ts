// Makes a mode's `reduce`, `wakeAt`, `waitsFor`, `phaseKey`, `isOver` and `finish` from a list of phases.
import { isEveryoneDone, Refusal, refuse } from '../../engine';
import type { Context, MatchEvent, Mode, SeatId } from '../../engine';
import type { HideAction } from '../hiding';
import type { During, PhaseSchema, Progress } from './schema';

/** An action, with who sent it and how fast. */
export type Move<Action> = Extract<MatchEvent<Action>, { type: 'action' }>;

type AnyState = { phase: string; endsAt?: number; over?: boolean };
type AnyAction = { type: string };

/** `Now` is the state during this phase. */
export interface Phase<Now, State, Action extends AnyAction, Reason extends string, Content> {
  /** When its time is up. Left out, at the state's `endsAt`, or never if there is none. */
  deadline?(state: Now): number | null;
  /** What follows when its time is up. */
  next(state: Now, ctx: Context<Content>): State;
  /** It ends early once somebody is done, and everyone who is asked and here. */
  waitsFor?(state: Now, ctx: Context<Content>): Progress;
  /** What follows an early end. Left out, `next`. */
  early?(state: Now, ctx: Context<Content>): State;
  /** The results so far, for an owner who ends the match. */
  finish?(state: Now, ctx: Context<Content>): State;
  /** The actions that it takes. Any other is refused as late. */
  on?: {
    [Type in Action['type']]?: (
      state: Now,
      move: Move<Action & { type: Type }>,
      ctx: Context<Content>,
    ) => State | Refusal<Reason>;
  };
  /** What the owner can hide or show again. Null means that nothing with this id is on show. */
  hides?: {
    [Kind in HideAction['kind']]?: (
      state: Now,
      action: HideAction,
      ctx: Context<Content>,
    ) => State | null;
  };
  /** Somebody has come, gone or fallen idle. */
  onPresence?(state: Now, seat: SeatId, ctx: Context<Content>): State;
}

interface Game<State extends AnyState, Action extends AnyAction, Reason extends string, Content> {
  states: PhaseSchema<State>;
  phases: { [Name in State['phase']]: Phase<During<State, Name>, State, Action, Reason, Content> };
  /** What holds in every phase that does not say otherwise. */
  always?: Pick<
    Phase<State, State, Action, Reason, Content>,
    'finish' | 'on' | 'hides' | 'onPresence'
  >;
  /** The phase key, in a game whose phases come more than once. */
  key?(state: State): string;
  /**
   * Who let their last task pass. Watching a reveal takes no touch, so a game that has reveals names
   * them here, and waits for every other idle player as if they were here.
   */
  missed?(state: State): readonly SeatId[];
}

type Rules<State, Action extends AnyAction, Reason extends string, Content> = Pick<
  Mode<State, Action, never, never, Content, never, Reason | 'late'>,
  'states' | 'reduce' | 'wakeAt' | 'waitsFor' | 'phaseKey' | 'isOver' | 'finish'
>;

export function fromPhases<
  State extends AnyState,
  Action extends AnyAction,
  Reason extends string,
  Content = undefined,
>(game: Game<State, Action, Reason, Content>): Rules<State, Action, Reason, Content> {
  type Ctx = Context<Content>;
  type Outcome = State | Refusal<Reason | 'late'>;
  const { states, phases, always = {}, key = ({ phase }) => phase, missed } = game;

  function phaseOf(state: State): Phase<State, State, Action, Reason, Content> {
    const own = phases[state.phase as State['phase']] as ReturnType<typeof phaseOf>;
    const on = { ...always.on, ...own.on };
    return { ...always, ...own, on, hides: { ...always.hides, ...own.hides } };
  }

  function handle(state: State, event: MatchEvent<Action>, ctx: Ctx): Outcome {
    const { next, on, hides, onPresence } = phaseOf(state);
    if (event.type === 'wake') return next(state, ctx);
    if (event.type !== 'action') return onPresence?.(state, event.seat, ctx) ?? state;
    const { action } = event;
    const outcome = isHide(action)
      ? hides?.[action.kind]?.(state, action, ctx)
      : on?.[action.type as Action['type']]?.(state, event, ctx);
    return outcome ?? refuse('late');
  }

  function endIfDone(state: State, ctx: Ctx): State {
    const { waitsFor, next, early = next } = phaseOf(state);
    if (!waitsFor) return state;
    const { asked, done } = waitsFor(state, ctx);
    const presence: Ctx['presence'] = (seat) =>
      ctx.presence(seat) === 'idle' && missed && !missed(state).includes(seat)
        ? 'here'
        : ctx.presence(seat);
    return isEveryoneDone(asked, done, { presence }) ? early(state, ctx) : state;
  }

  /** Drops the fields of the phase before, so that a rule may spread the whole old state. */
  function trimmed(state: State, before: State): State {
    if (state === before) return state;
    const fields = states.fieldsOf(state.phase);
    return Object.fromEntries(
      Object.entries(state).filter(([field]) => fields.includes(field)),
    ) as State;
  }

  return {
    states,
    reduce(state, event, ctx) {
      const outcome = handle(state, event, ctx);
      if (outcome instanceof Refusal) return outcome;
      return trimmed(event.type === 'wake' ? outcome : endIfDone(outcome, ctx), state);
    },
    wakeAt(state) {
      const { deadline = ({ endsAt }) => endsAt ?? null } = phaseOf(state);
      return state.over ? null : deadline(state);
    },
    waitsFor: (state, ctx) => phaseOf(state).waitsFor?.(state, ctx) ?? null,
    phaseKey: key,
    isOver: ({ over }) => over === true,
    finish: always.finish && ((state, ctx) => trimmed(phaseOf(state).finish!(state, ctx), state)),
  };
}

/** Keeps a state's `missed` up to date at the end of a task. */
export function withMissed<Now extends { missed: SeatId[] }>(
  state: Now,
  { asked, done }: Progress,
): Now {
  const earlier = state.missed.filter((seat) => !asked.includes(seat));
  return { ...state, missed: [...earlier, ...asked.filter((seat) => !done.includes(seat))] };
}

const isHide = (action: AnyAction): action is HideAction => action.type === 'hide';

import { refuse, seatsOf, type Seat, type SeatId } from '../../engine';
import { hideIn, type HideAction } from '../../kit/hiding';
import { fromPhases, type Progress } from '../../kit/phases';
import { resultsPhase } from '../../kit/results';
import { giveHint, guess, hideGuess, nextHintAt, paint } from './guessing';
import type { Settings } from './settings';
import { isInTurn, StateSchema, turnNumber } from './state';
import type { Action, InPhase, InTurn, Reason, State } from './state';
import { ARTIST_AWAY_MS, endTurn, isSkipped, newPlayer, startCountdown } from './turns';
import { startGuessing, startTurn, withPlayer, withTurnsFor, type Ctx } from './turns';
import { isKnownToBots, type Content } from './words';

export function setup(settings: Settings, seats: Seat[], ctx: Ctx): State {
  const order = ctx.random.shuffled(seats.map(({ id }) => id));
  return startTurn(
    {
      settings,
      players: seats.map(({ id }) => newPlayer(id)),
      bots: seats.filter(({ bot }) => bot).map(({ id }) => id),
      queue: Array.from({ length: settings.laps }, () => order).flat(),
      offered: [],
      finished: [],
    },
    ctx,
  );
}

/** They can guess at once, and draw at the end of each lap. */
export function seatLatecomer(state: State, seat: SeatId): State | null {
  if (state.phase === 'pixelguesser-results') return null;
  const players = [...state.players, newPlayer(seat)];
  return { ...state, players, queue: withTurnsFor(seat, state.queue) };
}

const turnEndsAt = ({ endsAt, givenUpAt, startBy }: InTurn): number =>
  Math.min(endsAt, givenUpAt ?? Infinity, startBy ?? Infinity);

/** A turn whose artist has stayed away or has not begun ends, whatever else was due. */
const unlessAbandoned =
  <Now extends InTurn>(next: (state: Now, ctx: Ctx) => State) =>
  (state: Now, ctx: Ctx): State => {
    if (ctx.now >= (state.givenUpAt ?? Infinity)) return endTurn(state, 'artist-left', ctx);
    if (ctx.now >= (state.startBy ?? Infinity)) return endTurn(state, 'artist-idle', ctx);
    return next(state, ctx);
  };

const finish = (state: State, ctx: Ctx): State => startTurn({ ...state, queue: [] }, ctx);

const byPhases = fromPhases<State, Action, Reason, Content>({
  states: StateSchema,
  key: (state) => `${state.phase}:${turnNumber(state)}`,
  always: { finish, onPresence, on: { rejoin: (state) => state }, hides: { picture: hideDrawing } },
  phases: {
    choosing: {
      deadline: turnEndsAt,
      on: {
        choose(state, { seat, action: { index } }, ctx) {
          if (seat !== state.artist) return refuse('not-artist');
          return state.offer[index] ? startCountdown(state, index, ctx) : refuse('malformed');
        },
      },
      next: unlessAbandoned((state, ctx) =>
        ctx.presence(state.artist) === 'idle'
          ? endTurn(state, 'artist-idle', ctx)
          : startCountdown(state, null, ctx),
      ),
    },
    countdown: { deadline: turnEndsAt, next: unlessAbandoned(startGuessing) },
    guessing: {
      deadline: (state) => Math.min(turnEndsAt(state), nextHintAt(state)),
      on: { paint, guess },
      hides: { line: hideGuess },
      waitsFor: guessers,
      early(state, ctx) {
        const isAll = stillGuessing(state, ctx).length === 0;
        return endTurn(state, isAll ? 'solved' : 'some-solved', ctx);
      },
      next: unlessAbandoned((state, ctx) =>
        ctx.now < state.endsAt ? giveHint(state) : endTurn(state, 'time', ctx),
      ),
      // The word that is being guessed counts as if its time were up.
      finish: (state, ctx) => finish(endTurn(state, 'time', ctx), ctx),
    },
    reveal: { next: startTurn },
    'pixelguesser-results': resultsPhase,
  },
});

/** Any action or return is a sign of life, which gives a skipped player their turns again. */
export const rules: typeof byPhases = {
  ...byPhases,
  reduce(state, event, ctx) {
    const isBack =
      (event.type === 'action' || event.type === 'back') && isSkipped(state, event.seat);
    const players = isBack && withPlayer(state.players, event.seat, () => ({ benched: false }));
    return byPhases.reduce(players ? { ...state, players } : state, event, ctx);
  },
};

function stillGuessing({ players, artist, solved }: InPhase<'guessing'>, ctx: Ctx): SeatId[] {
  const knowing = [artist, ...seatsOf(solved)];
  return seatsOf(players).filter(
    (seat) => !knowing.includes(seat) && ctx.presence(seat) !== 'left',
  );
}

/** Bots are not waited for if they cannot know the word by its picture. */
function guessers(state: InPhase<'guessing'>, ctx: Ctx): Progress {
  const done = seatsOf(state.solved);
  const skipsBots = done.length > 0 && !isKnownToBots(state.word, ctx.content.phrasebook);
  const open = stillGuessing(state, ctx).filter((seat) => !skipsBots || !state.bots.includes(seat));
  return { asked: [...done, ...open], done };
}

function onPresence(before: State, seat: SeatId, ctx: Ctx): State {
  const presence = ctx.presence(seat);
  const queue = before.queue.filter((other) => other !== seat);
  const state = presence === 'left' ? { ...before, queue } : before;
  if (!isInTurn(state) || seat !== state.artist) return state;
  if (presence === 'left') return endTurn(state, 'artist-left', ctx);
  return { ...state, givenUpAt: presence === 'away' ? ctx.now + ARTIST_AWAY_MS : null };
}

/** The id is a turn's number. Nobody can guess what they cannot see, so hiding it ends that turn. */
function hideDrawing(state: State, { id, hidden }: HideAction, ctx: Ctx): State | null {
  if (hidden && state.phase === 'guessing' && id === turnNumber(state))
    return endTurn(state, 'hidden', ctx);
  return hideIn(state, 'finished', { id: id - 1, hidden });
}

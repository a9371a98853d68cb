// Finds out who has something to do, from the rules alone. Everything is tried on a copy of the match.
import * as v from 'valibot';
import { Match, type Mode, type SeatId, type Snapshot } from '../../../engine';
import { TIMED } from '../../../kit/phases';

export interface Game {
  mode: Mode;
  content: unknown;
}

/** Bots get this long in a phase that has no deadline. */
const LONGEST_PHASE_MS = 3_600_000;
/** No reveal takes this long, so such a phase is time for people to talk. */
const SHORTEST_TALK_MS = 30_000;
const TimedSchema = v.object(TIMED);

export const matchAt = ({ mode, content }: Game, snapshot: Snapshot): Match =>
  Object.assign(new Match(mode, snapshot, content), { isHeld: true });

export const peopleIn = ({ seats }: Match): SeatId[] =>
  seats.filter(({ bot }) => !bot).map(({ id }) => id);

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Lets the bots act and the time run out, up to the first moment of the next phase. */
export function runOut(match: Match): void {
  const { key, now } = match;
  while (match.key === key) {
    const next = match.nextAt();
    if (next === null || next > now + LONGEST_PHASE_MS) return;
    match.advance(next);
  }
}

/** A copy at the phase's last moment, whose bot leaves out what anyone may do, such as giving a heart. */
function trial({ mode, content }: Game, match: Match): Match {
  const { owner = [], spectators = [] } = mode.actionsFor ?? {};
  const bot: Mode['bot'] = (...thought) => {
    const move = mode.bot(...thought);
    return move.action && [...owner, ...spectators].includes(move.action.type) ? {} : move;
  };
  const now = mode.wakeAt(match.state) ?? match.now;
  return matchAt({ mode: { ...mode, bot }, content }, { ...match.snapshot(), now, bots: [] });
}

export const hasTask = (game: Game, match: Match, seat: SeatId): boolean =>
  match.awaited()?.includes(seat) ?? !trial(game, match).standIn(seat);

/** Whether the game goes on in the same way without this seat's move, as when that only skips a replay. */
function onlyHurries(game: Game, match: Match, seat: SeatId): boolean {
  const [moved, waited] = [trial(game, match), trial(game, match)];
  moved.standIn(seat);
  if (!isSame(moved.snapshot().random, waited.snapshot().random)) return false;
  if (moved.key === match.key) runOut(moved);
  runOut(waited);
  return isSame(moved.state, waited.state);
}

/** The people whose move the phase needs: those that it waits for, or else those whose bot would move. */
export const peopleAsked = (game: Game, match: Match): SeatId[] =>
  peopleIn(match).filter(
    (seat) => hasTask(game, match, seat) && (match.awaited() || !onlyHurries(game, match, seat)),
  );

/** Whether a seat's bot, having seen nothing before, knows of no move. */
export const isAtALoss = (game: Game, match: Match, seat: SeatId): boolean =>
  trial(game, match).standIn(seat)?.reason === 'late';

/** Whether the phase takes the kit's `next` action. */
export const ownerMayEnd = (game: Game, match: Match): boolean =>
  !trial(game, match).act(match.seats[0]!.id, { type: 'next' }, { isOwner: true });

export function isTalk(game: Game, match: Match): boolean {
  const view = match.view(null);
  const isLong = v.is(TimedSchema, view) && view.endsAt - view.startsAt >= SHORTEST_TALK_MS;
  return isLong && !match.isOnLastScreen && ownerMayEnd(game, match);
}

// Decides at the start of a phase whether the phone goes round, and to whom.
import * as v from 'valibot';
import { Random, type Match, type SeatId, type Snapshot } from '../../../engine';
import { SeatsSchema } from '../../../kit/phases';
import { isAtALoss, isSame, matchAt, ownerMayEnd, peopleAsked, peopleIn, runOut } from './tasks';
import type { Game } from './tasks';

/** One phase, in which people have the phone one after another. `Saved` is a snapshot. */
export interface Round<Saved = Snapshot> {
  /** Who gets the phone, in the order of the names. */
  order: SeatId[];
  /** Those who have a move to make. The others only read, or get the phone so that nobody can tell. */
  asked: SeatId[];
  /** Nothing is secret, and only one person acts. */
  isPublic: boolean;
  /** A vote that all watch: the phone stays where it is, and asks each in turn. */
  isAloud: boolean;
  /** The match as the phase began. */
  start: Saved;
  /** The phase before, if everyone begins their turn with a timed look at it. */
  look: Saved | null;
  /** The present turn's place in `order`. */
  turn: number;
  /** The start with only this turn's moves, so that no count or tick tells what others have done. */
  own: Saved;
  /** How long this turn has lasted, with its look. */
  spentMs: number;
}

/** The kit's views that tell everyone who is asked. */
const NamingSchema = v.union([
  v.object({ asked: SeatsSchema }),
  v.pipe(
    v.object({ drawing: v.object({ artists: SeatsSchema }) }),
    v.transform(({ drawing }) => ({ asked: drawing.artists })),
  ),
]);

/** A vote among lines, which somebody can read out. */
const OpenBallotSchema = v.object({ mayVote: v.literal(true), lines: v.array(v.unknown()) });

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [];
}

/** The words, ids and pictures in a seat's view that are neither public nor among `known`. */
function secretsOf(match: Match, seat: SeatId, known: unknown): string[] {
  const old = new Set(textsIn([match.view(null), known]));
  return textsIn(match.view(seat)).filter((text) => !old.has(text));
}

function roundOf(match: Match, order: SeatId[], asked: SeatId[], isPublic = false): Round {
  const start = match.snapshot();
  const turn = { turn: 0, own: start, spentMs: 0 };
  return { order, asked, isPublic, isAloud: false, start, look: null, ...turn };
}

/** The curtains follow only from what everyone knows. Where it is a secret who acts, all get the phone. */
function movesIn(game: Game, match: Match): Round | null {
  if (match.isOver || match.isOnLastScreen) return null;
  const [people, asked, shared] = [peopleIn(match), peopleAsked(game, match), match.view(null)];
  if (asked.length === 0 && !match.awaited()) return null;
  const isPublic = people.every((seat) => isSame(match.view(seat), shared));
  // Nothing is secret, and one tap may end it for all: it is a talk.
  if (isPublic && ownerMayEnd(game, match)) return null;
  const naming = v.safeParse(NamingSchema, shared);
  // Only who may vote is secret, which curtains could hide only by going to all for every vote.
  const isAloud =
    !naming.success &&
    v.is(OpenBallotSchema, shared) &&
    people.every((seat) => secretsOf(match, seat, null).length === 0);
  if (isAloud) return { ...roundOf(match, people, asked), isAloud };
  const named = isPublic ? [] : naming.success ? naming.output.asked : people;
  const order = people.filter((seat) => asked.includes(seat) || named.includes(seat));
  return order.length > 0 ? roundOf(match, order, asked, isPublic && order.length === 1) : null;
}

/** Whether this phase shows what the next does not, and a bot needs to remember it for its move. */
function isToRemember(game: Game, match: Match, next: Match, seat: SeatId): boolean {
  const { mode, content } = game;
  const ctx = { now: match.now, random: Random.from(0), content, seat, level: 'normal' } as const;
  const view = match.view(seat);
  const staying = [view.phase, ...textsIn(next.view(seat))];
  if (textsIn(view).every((text) => staying.includes(text))) return false;
  return !!mode.bot(view, null, ctx).memory && isAtALoss(game, next, seat);
}

/**
 * Null for a phase that shows once, to all. A phase that the next one's turns can show is run out here.
 * `before` is the phase before, and `wasRound` says that people have just moved in it.
 */
export function planRound(
  game: Game,
  match: Match,
  before: Match | null,
  wasRound: boolean,
): Round | null {
  const moves = movesIn(game, match);
  if (moves || match.isOver || match.isOnLastScreen) return moves;

  const look = match.snapshot();
  const next = Object.assign(matchAt(game, look), { played: match.played });
  runOut(next);
  const coming = movesIn(game, next);
  const isLook = !!coming?.asked.some((seat) => isToRemember(game, match, next, seat));
  const people = peopleIn(match);
  // What differs between seats just after their moves is only how each has fared.
  const isDealt =
    !wasRound && people.some((seat) => secretsOf(match, seat, before?.view(seat)).length > 0);
  if (!isLook && !isDealt) return null;

  const isShownAgain = (seat: SeatId): boolean =>
    !!coming?.order.includes(seat) && secretsOf(match, seat, next.view(seat)).length === 0;
  // Whether a phase is passed over must not depend on who it is that has a secret.
  if (!isLook && !people.every(isShownAgain)) return roundOf(match, people, []);
  runOut(match);
  return isLook ? { ...coming!, look, isPublic: false } : coming;
}

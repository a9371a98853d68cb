// How a round is dealt and scored.
import { staying } from '../../engine';
import type { Context, Result, SeatId } from '../../engine';
import type { OwnWork } from '../../kit/drawing/record';
import { rankByScore } from '../../kit/results';
import { drawRole } from '../../kit/roles';
import { BLANK, colourOf, pictureOf } from '../../kit/turns';
import { votersFor } from '../../kit/voting/poll';
import { WORDS } from '../../pixels/words';
import { card } from './card';
import type { Outcome, State } from './state';

type Ctx = Context<unknown>;
type Past = State['past'][number];
type Dealt = Pick<State, 'id' | 'cast' | 'word' | 'impostor' | 'strokes' | 'votes' | 'isRunoff'>;

const POINTS = { escaped: 1500, named: 1000, caught: 500, rightVote: 500 };
/** Among fewer words, the category alone would all but name the word. */
const LEAST_IN_CATEGORY = 6;

/** Hard words are too hard for a few cells in one colour. */
export function poolFor(hasBots: boolean): string[] {
  const words = WORDS.filter((word) => (hasBots ? word.sprite : word.difficulty !== 'hard'));
  const sizeOf = (theme: string): number => words.filter((word) => word.theme === theme).length;
  return words.filter(({ theme }) => sizeOf(theme) >= LEAST_IN_CATEGORY).map(({ id }) => id);
}

export function deal(state: Pick<State, 'players' | 'bots' | 'past'>, ctx: Ctx): Dealt {
  const players = staying(state.players, ctx);
  const awake = players.filter((seat) => ctx.presence(seat) !== 'away');
  const cast = ctx.random.shuffled(awake.length >= card.seats.min ? awake : players);
  const earlier = state.past.map(({ impostor }) => impostor);
  const impostor = drawRole(cast, earlier, ctx.random);
  const word = ctx.deal(poolFor(state.bots.length > 0), 1)[0]!;
  return { id: earlier.length, cast, word, impostor, strokes: [], votes: [], isRunoff: false };
}

/** A round that ended because somebody left is played again. */
export const counted = (past: Past[]): number =>
  past.filter((one) => one.outcome !== 'left').length;

export function scored(state: State, outcome: Outcome): Past {
  const { players, cast, word, impostor, votes } = state;
  const gains = players.map((seat) => {
    if (outcome === 'left' || outcome === 'unvoted' || !cast.includes(seat)) return 0;
    if (seat === impostor) return outcome === 'caught' ? 0 : POINTS[outcome];
    const wasRight = votersFor(impostor, votes).includes(seat);
    return (wasRight ? POINTS.rightVote : 0) + (outcome === 'caught' ? POINTS.caught : 0);
  });
  return { word, impostor, picture: pictureOf(state), outcome, gains };
}

export const standings = ({
  players,
  past,
}: State): { seat: SeatId; place: number; score: number; gain: number }[] =>
  rankByScore(
    players.map((seat, at) => {
      const gains = past.map((round) => round.gains[at] ?? 0);
      return { seat, score: gains.reduce((sum, gain) => sum + gain, 0), gain: gains.at(-1) ?? 0 };
    }),
  );

export function result(state: State): Result | null {
  if (state.phase !== 'results') return null;
  const highlights = state.past
    .filter(({ picture }, id) => picture !== BLANK && !state.hiddenIds.includes(id))
    .sort((a, b) => Math.max(...b.gains) - Math.max(...a.gains))
    .map(({ impostor, picture, word }) => ({ seat: impostor, picture, title: { id: word } }));
  return {
    ranking: standings(state).map(({ seat, place, score }) => ({ seat, place, score })),
    highlights,
  };
}

/** The pictures that have this player's colour, once the owner has had the verdict's time to hide them. */
export function record(state: State, seat: SeatId): OwnWork[] {
  const colour = colourOf(seat, state).toString(16);
  return state.past
    .slice(0, state.phase === 'results' ? undefined : state.id)
    .filter(({ picture }, id) => picture.includes(colour) && !state.hiddenIds.includes(id))
    .map(({ picture, word }) => ({ picture, title: { id: word } }));
}

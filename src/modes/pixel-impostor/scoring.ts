import type { Highlight, Result, SeatId } from '../../engine';
import { rankByScore } from '../../kit/results';
import { pictureOf, type Round, type State } from './state';

export const POINTS = { escaped: 1500, named: 1000, rightVote: 500, caught: 500 };

export function gainOf(seat: SeatId, { outcome, impostor, cast, votes }: Round): number {
  if (outcome !== 'escaped' && outcome !== 'named' && outcome !== 'caught') return 0;
  if (seat === impostor) return outcome === 'caught' ? 0 : POINTS[outcome];
  const wasRight = votes.some((vote) => vote.seat === seat && vote.suspect === impostor);
  const hasWon = outcome === 'caught' && cast.includes(seat);
  return (wasRight ? POINTS.rightVote : 0) + (hasWon ? POINTS.caught : 0);
}

export const scoreOf = (seat: SeatId, { rounds }: State): number =>
  rounds.reduce((sum, round) => sum + gainOf(seat, round), 0);

/** The finished rounds in which something was drawn. */
export const exhibitsOf = ({ rounds, players }: State): (Round & Highlight & { id: number })[] =>
  rounds.flatMap((round, id) => {
    if (!round.outcome || round.strokes.every(({ cells }) => cells.length === 0)) return [];
    const picture = pictureOf(round.strokes, players);
    return { ...round, id, seat: round.impostor, picture, title: { id: round.word } };
  });

export function result(state: State): Result | null {
  if (state.phase !== 'results') return null;
  const ranking = rankByScore(state.players.map((seat) => ({ seat, score: scoreOf(seat, state) })));
  const highlights = exhibitsOf(state)
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => gainOf(b.impostor, b) - gainOf(a.impostor, a))
    .map(({ seat, picture, title }) => ({ seat, picture, title }));
  return { ranking, highlights };
}

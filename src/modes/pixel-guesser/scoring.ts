import type { Placing, Result, SeatId } from '../../engine';
import { isValidPicture } from '../../pixels';
import type { OwnWork } from '../../kit/drawing';
import { rankByScore } from '../../kit/results';
import type { State } from './state';

const BANDS = [
  { underMs: 10_000, points: 100 },
  { underMs: 20_000, points: 75 },
  { underMs: 30_000, points: 50 },
  { underMs: Infinity, points: 25 },
];
const POSITION_BONUS = [20, 10, 5];

/** `ahead` is the number of players who had it before. */
export const guessPoints = (tookMs: number, ahead: number): number =>
  BANDS.find(({ underMs }) => tookMs < underMs)!.points + (POSITION_BONUS[ahead] ?? 0);

export const artistPoints = (solved: readonly { points: number }[]): number =>
  Math.round(solved.reduce((sum, { points }) => sum + points, 0) / 5);

export const ranking = ({ players }: State): Required<Placing>[] =>
  rankByScore(players.map(({ seat, score }) => ({ seat, score })));

export function result(state: State): Result | null {
  if (state.phase !== 'pixelguesser-results') return null;
  const highlights = state.finished
    .filter(
      ({ hidden, picture, solved }) => !hidden && solved.length > 0 && isValidPicture(picture),
    )
    .sort((a, b) => artistPoints(b.solved) - artistPoints(a.solved))
    .map(({ artist, picture, name }) => ({ seat: artist, picture, title: name! }));
  return { highlights, ranking: ranking(state) };
}

export const record = ({ finished }: State, seat: SeatId): OwnWork[] =>
  finished.flatMap(({ artist, picture, name }) =>
    artist === seat && name && isValidPicture(picture) ? { picture, title: name } : [],
  );

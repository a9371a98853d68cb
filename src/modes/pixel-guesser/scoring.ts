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

import type { Placing } from '../../engine';

export const ROWS_REVEALED = 6;
/** The wait before a row, by its place from the top: the higher, the longer. */
const SUSPENSE_MS = [1200, 800, 700];
const QUICK_MS = 300;
const APPLAUSE_MS = 1200;
/** The reveal takes at most this share of the last screen's time, so that most is left for that screen. */
const LARGEST_SHARE = 0.4;

/**
 * When each of the top rows shows, from the last to the first, and then when the reveal ends: in ms
 * from its start. Those who share a place show together. Empty if there is no order to reveal.
 */
export function revealSteps(ranking: readonly Placing[], spanMs: number): number[] {
  if (ranking.length < 3 || ranking.at(-1)!.place === 1) return [];
  const rows = ranking.slice(0, ROWS_REVEALED);
  const waits = rows.map(({ place }, index) =>
    rows[index + 1]?.place === place ? 0 : (SUSPENSE_MS[place - 1] ?? QUICK_MS),
  );
  let time = 0;
  const times = [...waits.reverse(), APPLAUSE_MS].map((wait) => (time += wait));
  const scale = Math.min(1, (LARGEST_SHARE * spanMs) / time);
  return times.map((at) => Math.round(at * scale));
}

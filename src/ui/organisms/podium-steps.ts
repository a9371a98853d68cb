import type { Placing } from '../../engine';

const LAST_PLACE = 3;
/** More do not fit side by side on a phone. */
const MOST_STEPS = 4;
/** On a step that is shared. More than these are only faces. */
export const MOST_NAMES = 4;

export const isOnPodium = ({ place }: Pick<Placing, 'place'>): boolean => place <= LAST_PLACE;

/** Everyone in the first three places. Each has a step while there is room, and a larger tie shares one. */
export function stepsOf<Row extends Placing>(ranking: readonly Row[]): Row[][] {
  const places = [...new Set(ranking.filter(isOnPodium).map(({ place }) => place))];
  let spare = MOST_STEPS - places.length;
  return places.flatMap((place) => {
    const rows = ranking.filter((row) => row.place === place);
    if (rows.length - 1 > spare) return [rows];
    spare -= rows.length - 1;
    return rows.map((row) => [row]);
  });
}

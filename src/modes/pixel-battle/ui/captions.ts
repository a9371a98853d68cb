import { formatNumber } from '../../../ui';
import type { Row } from '../view';
import { t } from './messages';

const MOST_DIGITS = 3;

/**
 * What stands under each picture: whatever gave it its place. That is a finalist's votes, and the
 * duel points only where votes are equal. Points have as many digits as it takes to tell places apart.
 */
export function captionOf(row: Row, rows: readonly Row[]): string {
  const rivals = rows.filter(({ votes, place }) => votes === row.votes && place !== row.place);
  const looksTied = (digits: number): boolean =>
    rivals.some(({ rating }) => rating.toFixed(digits) === row.rating.toFixed(digits));
  let digits = 0;
  while (digits < MOST_DIGITS && looksTied(digits)) digits++;
  const points = t.duelPoints({ points: formatNumber(row.rating, digits) });
  if (row.votes === null) return points;
  return rivals.length > 0
    ? `${t.votes({ count: row.votes })}\n${points}`
    : t.votes({ count: row.votes });
}

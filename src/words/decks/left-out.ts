import type { ListRow } from '../list';
import { askedWords, distinctRows, type PlayedList } from '../lists/list-words';
import { listDeck } from './deck';
import { whyNotPicked } from './questions';

export const REASONS_TO_LEAVE_OUT = [
  'repeated',
  'same-spelling',
  'lookalike',
  'no-wrong-choices',
] as const;
export type LeftOut = Record<(typeof REASONS_TO_LEAVE_OUT)[number], ListRow[]>;

/** The rows that a game does not ask, by the reason. Only a game without typing has the last two. */
export function leftOutRows(list: PlayedList, picksOnly: boolean): LeftOut {
  const rows = distinctRows(list.rows);
  const distinct = new Set(rows);
  const leftOut: LeftOut = {
    repeated: list.rows.filter((row) => !distinct.has(row)),
    'same-spelling': rows.filter((row) => askedWords(list, row).length === 0),
    lookalike: [],
    'no-wrong-choices': [],
  };
  // A row that is asked both ways is only left out if neither can be picked.
  const reasons = new Map<number, ReturnType<typeof whyNotPicked>>();
  for (const entry of picksOnly ? listDeck(list).askable : []) {
    if (reasons.get(entry.row) !== null) reasons.set(entry.row, whyNotPicked(entry));
  }
  for (const [place, reason] of reasons) if (reason) leftOut[reason].push(rows[place]!);
  return leftOut;
}

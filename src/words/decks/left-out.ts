import type { ListRow } from '../list';
import { askedWords, distinctRows, type PlayedList } from '../lists/list-words';
import { listDeck } from './deck';
import type { Entry } from './entry';
import { addWrongOrders, whyNotPicked } from './questions';

export const REASONS_TO_LEAVE_OUT = [
  'repeated',
  'same-spelling',
  'lookalike',
  'no-wrong-choices',
] as const;
export type LeftOut = Record<(typeof REASONS_TO_LEAVE_OUT)[number], ListRow[]>;

/** Every word that could be asked, with the choices that a game without typing gives it. */
function picked(list: PlayedList): Entry[] {
  const deck = listDeck(list);
  addWrongOrders(deck);
  return deck.askable;
}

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
  for (const entry of picksOnly ? picked(list) : []) {
    if (reasons.get(entry.row) !== null) reasons.set(entry.row, whyNotPicked(entry));
  }
  for (const [place, reason] of reasons) if (reason) leftOut[reason].push(rows[place]!);
  return leftOut;
}

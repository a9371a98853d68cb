// Which words a list's rows give, and in which direction.
import * as v from 'valibot';
import { DirectionSchema, listLanguagesSchema, listRowsSchema, type ListRow } from '../list';
import { plainWord, spelledAlike, textKey, type Word } from '../word';

/** What a game needs of a list. A room of version 1.0 holds the rows alone. */
export const PlayedListSchema = v.object({
  rows: listRowsSchema,
  id: v.optional(v.string()),
  languages: v.optional(listLanguagesSchema),
  direction: v.optional(DirectionSchema),
});
export type PlayedList = v.InferOutput<typeof PlayedListSchema>;

/** A row that is there twice counts once: in the first one's place, as the last one has it. */
export function distinctRows(rows: readonly ListRow[]): ListRow[] {
  const keyOf = ([term, translation]: ListRow): string =>
    `${textKey(term)}\n${textKey(translation)}`;
  return [...new Map(rows.map((row) => [keyOf(row), row])).values()];
}

export function wordOfRow(
  { languages: [first, second] = [null, null] }: PlayedList,
  [term, translation]: ListRow,
  direction: 'forwards' | 'backwards',
): Word {
  return direction === 'forwards'
    ? { ...plainWord(term, translation), from: first, to: second }
    : { ...plainWord(translation, term), from: second, to: first };
}

/** A quiz question is only asked forwards, and a row whose sides are spelled alike not at all. */
export function askedWords(list: PlayedList, row: ListRow): Word[] {
  const { direction = 'forwards' } = list;
  if (row.length > 2) return [wordOfRow(list, row, 'forwards')];
  if (spelledAlike(row[0], row[1])) return [];
  const directions = direction === 'mixed' ? (['forwards', 'backwards'] as const) : [direction];
  return directions.map((one) => wordOfRow(list, row, one));
}

/** Every word that the list can be asked for, in any direction. */
export const allWordsOf = (list: PlayedList): Word[] =>
  list.rows.flatMap((row) => askedWords({ ...list, direction: 'mixed' }, row));

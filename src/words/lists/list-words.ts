// Which words a list's rows give, and in which direction.
import * as v from 'valibot';
import {
  DirectionSchema,
  listLanguagesSchema,
  listRowsSchema,
  mediaOf,
  textOf,
  type Cell,
  type ListRow,
} from '../list';
import { plainWord, spelledAlike, textKey, type Word } from '../word';

/** What a game needs of a list. A room of version 1.0 holds the rows alone. */
export const PlayedListSchema = v.object({
  rows: listRowsSchema,
  id: v.optional(v.string()),
  languages: v.optional(listLanguagesSchema),
  direction: v.optional(DirectionSchema),
  /** Its rows are asked from first to last, and not shuffled. */
  inOrder: v.optional(v.boolean()),
});
export type PlayedList = v.InferOutput<typeof PlayedListSchema>;

/** Tells cells apart as a player would: by their text and picture, or else by their recording. */
export function cellKey(cell: Cell): string {
  const [text, { picture, sound = '' }] = [textKey(textOf(cell)), mediaOf(cell)];
  return picture ? `${text}\t${Object.values(picture).join()}` : text || sound;
}

/** A row that is there twice counts once: in the first one's place, as the last one has it. */
export function distinctRows(rows: readonly ListRow[]): ListRow[] {
  const keyOf = ([term, translation]: ListRow): string =>
    `${cellKey(term)}\n${textKey(textOf(translation))}`;
  return [...new Map(rows.map((row) => [keyOf(row), row])).values()];
}

const wordOfCells = (prompt: Cell, answer: Cell): Word => ({
  ...plainWord(textOf(prompt), textOf(answer)),
  ...(typeof prompt !== 'string' && { promptMedia: mediaOf(prompt) }),
  ...(typeof answer !== 'string' && { answerMedia: mediaOf(answer) }),
});

export function wordOfRow(
  { languages: [first, second] = [null, null] }: PlayedList,
  [term, translation]: ListRow,
  direction: 'forwards' | 'backwards',
): Word {
  return direction === 'forwards'
    ? { ...wordOfCells(term, translation), from: first, to: second }
    : { ...wordOfCells(translation, term), from: second, to: first };
}

/** A quiz question and a term without text are only asked forwards, and a row whose sides are spelled alike not at all. */
export function askedWords(list: PlayedList, row: ListRow): Word[] {
  const { direction = 'forwards' } = list;
  if (row.length > 2 || !textOf(row[0])) return [wordOfRow(list, row, 'forwards')];
  if (spelledAlike(textOf(row[0]), textOf(row[1]))) return [];
  const directions = direction === 'mixed' ? (['forwards', 'backwards'] as const) : [direction];
  return directions.map((one) => wordOfRow(list, row, one));
}

/** Every word that the list can be asked for, in any direction. */
export const allWordsOf = (list: PlayedList): Word[] =>
  list.rows.flatMap((row) => askedWords({ ...list, direction: 'mixed' }, row));

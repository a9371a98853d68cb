// Which words a list's rows give, and in which direction.
import * as v from 'valibot';
import { isGap, kindOf } from '../kind';
import {
  cellOf,
  DirectionSchema,
  listLanguagesSchema,
  listRowsSchema,
  mediaOf,
  sharesAnswers,
  textOf,
  withText,
  type Cell,
  type ListRow,
} from '../list';
import { pictureKey } from '../media';
import { plainWord, spelledAlike, textKey, wordKey, type Word } from '../word';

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
  return picture ? `${text}\t${pictureKey(picture)}` : text || sound;
}

/** The side of a row that a word asks. */
export const promptCell = ({ prompt, promptMedia }: Pick<Word, 'prompt' | 'promptMedia'>): Cell =>
  cellOf(prompt, promptMedia);

/** False for two pictures or recordings that are not the same question, whatever their text. */
export const haveSameMedia = (a: Cell, b: Cell): boolean =>
  typeof a === 'string' ||
  typeof b === 'string' ||
  cellKey(withText(a, '')) === cellKey(withText(b, ''));

/** A row that is there twice counts once: in the first one's place, as the last one has it. */
export function distinctRows(rows: readonly ListRow[]): ListRow[] {
  const keyOf = ([term, translation]: ListRow): string =>
    `${cellKey(term)}\n${textKey(textOf(translation))}`;
  return [...new Map(rows.map((row) => [keyOf(row), row])).values()];
}

function wordOfCells(prompt: Cell, answer: Cell, from: string | null, to: string | null): Word {
  const word = plainWord(textOf(prompt), textOf(answer));
  if (typeof prompt !== 'string') word.promptMedia = mediaOf(prompt);
  if (typeof answer !== 'string') word.answerMedia = mediaOf(answer);
  word.from = from;
  word.to = to;
  return word;
}

const hasGap = ([term, translation]: ListRow): boolean => isGap(textOf(term), textOf(translation));

const sharing = new WeakMap<readonly ListRow[], boolean[]>();

/** Rows with a gap take their choices from each other, and so do the rest. */
function isQuizRow({ rows }: PlayedList, row: ListRow): boolean {
  if (!sharing.has(rows)) {
    const plain = distinctRows(rows).filter(({ length }) => length === 2);
    const groups = [false, true].map((gap) => plain.filter((one) => hasGap(one) === gap));
    sharing.set(rows, groups.map(sharesAnswers));
  }
  return row.length > 2 || sharing.get(rows)![Number(hasGap(row))]!;
}

export function wordOfRow(
  list: PlayedList,
  row: ListRow,
  direction: 'forwards' | 'backwards',
): Word {
  const [first, second] = list.languages ?? [null, null];
  const [term, translation] = row;
  if (direction === 'backwards') return wordOfCells(translation, term, second, first);
  const word = wordOfCells(term, translation, first, second);
  if (isQuizRow(list, row)) word.isQuiz = true;
  // A sentence is completed in its own language.
  if (['gap', 'order'].includes(kindOf(word))) word.to = first ?? second;
  return word;
}

/** Only a pair of texts can be turned round. One whose sides are spelled alike is not asked at all. */
export function askedWords(list: PlayedList, row: ListRow): Word[] {
  const { direction = 'forwards' } = list;
  const word = wordOfRow(list, row, 'forwards');
  if (word.isQuiz || !['translate', 'quiz'].includes(kindOf(word))) return [word];
  if (spelledAlike(word.prompt, word.answer)) return [];
  const backwards = direction === 'forwards' ? [] : [wordOfRow(list, row, 'backwards')];
  return direction === 'backwards' ? backwards : [word, ...backwards];
}

/** Every word that the list can be asked for, in any direction. */
export function allWordsOf(list: PlayedList): Word[] {
  const mixed = { ...list, direction: 'mixed' as const };
  return list.rows.flatMap((row) => askedWords(mixed, row));
}

/** The keys of every row both ways round, since a row that is not turned today may have been once. */
export const cardKeysOf = (lists: readonly PlayedList[]): Set<string> =>
  new Set(
    lists.flatMap((list) =>
      list.rows.flatMap((row) =>
        (['forwards', 'backwards'] as const).map((way) => wordKey(wordOfRow(list, row, way))),
      ),
    ),
  );

// Adds an answer that a teacher has accepted to the lists that ask its word.
import { cellOf, MAX_CELL_LENGTH, mediaOf, OR, textsOf, type ListRow } from '../words/list';
import { judgeAnswer } from '../words/answers/matching';
import { haveSameMedia, promptCell, wordOfRow } from '../words/lists/list-words';
import type { Word } from '../words/word';
import { orFalse } from './database/fault';
import { loadLists, saveList, type WordList } from './lists';

type Asked = Pick<Word, 'prompt' | 'answer' | 'promptMedia'>;

const beganAs = (cell: string, text: string): boolean =>
  cell === text || cell.startsWith(text + OR);

/** Null unless the row asks that word, lacks the answer and has room for it. A quiz row is never changed. */
function extended(list: WordList, row: ListRow, word: Asked, text: string): ListRow | null {
  const texts = textsOf(row);
  const side = [1, 0].find(
    (at) =>
      beganAs(texts[at]!, word.answer) &&
      beganAs(texts[1 - at]!, word.prompt) &&
      haveSameMedia(row[1 - at]!, promptCell(word)),
  );
  if (side === undefined || wordOfRow(list, row, 'forwards').isQuiz) return null;
  const cell = texts[side]!;
  const longer = cell + OR + text;
  const hasIt = judgeAnswer(text, [cell], { language: list.languages[side] }).verdict === 'right';
  if (hasIt || longer.length > MAX_CELL_LENGTH) return null;
  return row.with(side, cellOf(longer, mediaOf(row[side]!))) as ListRow;
}

export const lacking = (lists: WordList[], word: Asked, text: string): WordList[] =>
  lists.filter((list) => list.rows.some((row) => extended(list, row, word, text)));

/** Resolves to true once every list that lacked it is on disk. */
export async function addAnswer(word: Asked, text: string): Promise<boolean> {
  const lists = await orFalse(loadLists());
  if (!lists) return false;
  const saved = lacking(lists, word, text).map((list) =>
    saveList({ ...list, rows: list.rows.map((row) => extended(list, row, word, text) ?? row) }),
  );
  return (await Promise.all(saved)).every(Boolean);
}

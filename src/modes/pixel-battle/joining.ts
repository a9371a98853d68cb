// Puts drawn pictures into the rows of a list that may have changed since the match began.
import { cellOf, mediaOf, textOf, type ListRow } from '../../words/list';
import { correctedRows, pairKey } from '../../words/lists/list-changes';
import type { PlayedList } from '../../words/lists/list-words';
import type { WordPicture } from '../../words/media';
import type { DrawnWord, ListWord } from './state';

/** Where a word's picture goes, and what is there. */
export interface Place {
  row: number;
  side: 0 | 1;
  /** As the list has it now. */
  word: ListWord;
  /** The row has been rewritten, and may mean something else. */
  isChanged: boolean;
  /** The one of the match's pictures that is there already. */
  joined?: string;
  /** Any other picture that is there. */
  other?: WordPicture;
}

/** The rows that are this word, or failing those the one that it may have been corrected to. */
function rowsOf(word: ListWord, rows: readonly ListRow[]): [ListRow[], isChanged: boolean] {
  const same = rows.filter((row) => pairKey(row) === pairKey(word));
  if (same.length > 0) return [same, false];
  const [correction] = correctedRows([word], rows);
  return correction ? [[correction.now], !correction.isSameWord] : [[], false];
}

/** Null if the list no longer has the word. */
export function placeOf({ word, best }: DrawnWord, list: PlayedList): Place | null {
  const [rows, isChanged] = rowsOf(
    word,
    list.rows.filter((row) => row.length === 2),
  );
  const places = rows.flatMap((row) =>
    ([0, 1] as const).map((side): Place => {
      const { picture: there } = mediaOf(row[side]);
      const joined = best.find(
        ({ picture }) => there?.kind === 'pixels' && there.pixels === picture,
      )?.picture;
      const now: ListWord = [textOf(row[0]), textOf(row[1])];
      return {
        row: list.rows.indexOf(row),
        side,
        word: now,
        isChanged,
        ...(joined ? { joined } : { other: there }),
      };
    }),
  );
  // A term without text is only asked forwards.
  const isPrompt = ({ side, word: [term] }: Place): boolean =>
    side === Number(list.direction === 'backwards' && term !== '');
  return places.find(({ joined }) => joined) ?? places.findLast(isPrompt) ?? null;
}

function withPicture(rows: ListRow[], { row, side }: Place, picture?: WordPicture): ListRow[] {
  const cell = rows[row]![side];
  const next = cellOf(textOf(cell), { ...mediaOf(cell), picture });
  // A picture that has become all of a term has to stay.
  return next === '' ? rows : rows.with(row, rows[row]!.with(side, next) as ListRow);
}

export interface Addition {
  drawn: DrawnWord;
  pixels: string;
  /** What the owner saw when they agreed to it. */
  seen: Place;
}

/** Equal for as long as a row has the same words and the same picture of its own. */
export const lookOf = ({ word, other }: Place): string => JSON.stringify([word, other]);

/** Leaves a row alone that is no longer as the owner saw it. */
export const withAdded = (list: PlayedList, additions: readonly Addition[]): ListRow[] =>
  additions.reduce((rows, { drawn, pixels, seen }) => {
    const place = placeOf(drawn, { ...list, rows });
    const isAsSeen = place && lookOf(place) === lookOf(seen);
    return isAsSeen ? withPicture(rows, place, { kind: 'pixels', pixels }) : rows;
  }, list.rows);

/** Takes the match's pictures out again, and puts back those that they `replaced`, by the word's index. */
export const withoutAdded = (
  list: PlayedList,
  words: readonly DrawnWord[],
  replaced: Record<number, WordPicture | undefined>,
): ListRow[] =>
  words.reduce((rows, drawn, index) => {
    const place = placeOf(drawn, { ...list, rows });
    return place?.joined ? withPicture(rows, place, replaced[index]) : rows;
  }, list.rows);

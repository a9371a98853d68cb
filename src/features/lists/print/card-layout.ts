// Where a flashcard goes on its sheet, and how large its type is.
import { SYLLABIC } from '../../../text/characters';

const CARDS_ACROSS = 2;
const CARDS_ON_SHEET = 8;

/** A sheet is turned over its long edge, so the backs of each line run the other way. */
export function sheetsOf<Card>(
  cards: readonly Card[],
): { isBack: boolean; places: (Card | undefined)[] }[] {
  const mirrored = (place: number): number => place + CARDS_ACROSS - 1 - 2 * (place % CARDS_ACROSS);
  return Array.from({ length: 2 * Math.ceil(cards.length / CARDS_ON_SHEET) }, (_, page) => {
    const [first, isBack] = [Math.floor(page / 2) * CARDS_ON_SHEET, page % 2 === 1];
    const places = Array.from(
      { length: CARDS_ON_SHEET },
      (_, place) => cards[first + (isBack ? mirrored(place) : place)],
    );
    return { isBack, places };
  });
}

const LARGEST_MM = 9;
/** A word is broken before the type gets smaller than this for its sake. */
const WHOLE_WORDS_MM = 4.5;
const LINE_HEIGHT = 1.3;

/** In em, and generous, since a device has its own fonts for most scripts. */
const widthOf = (text: string): number =>
  [...text].reduce((sum, sign) => sum + (SYLLABIC.test(sign) || sign.length > 1 ? 1.2 : 0.7), 0);

/** The lines that a text takes where a line is `width` em long. */
function linesOf(text: string, width: number): number {
  let [lines, used] = [1, 0];
  for (const word of text.split(/(?<= )/).map(widthOf)) {
    if (used > 0 && used + word > width) [lines, used] = [lines + 1, 0];
    for (used += word; used > width; used -= width) lines++;
  }
  return lines;
}

/** The largest type, in mm, in which these paragraphs fit a box. */
export function typeSizeFor(paragraphs: string[], width: number, height: number): number {
  const longest = Math.max(...paragraphs.flatMap((text) => text.split(' ').map(widthOf)));
  const heightAt = (size: number): number =>
    paragraphs.reduce((sum, text) => sum + linesOf(text, width / size), 0) * size * LINE_HEIGHT;
  let size = Math.min(LARGEST_MM, Math.max(WHOLE_WORDS_MM, width / longest));
  while (heightAt(size) > height) size *= 0.95;
  return size;
}

// Reads a pasted list as a person does.

/** "1. ", "2) ", "(3) ", "- ", "• " and "[x] ", but not the start of "3.14", "-5" or "3 pigs". */
const LIST_MARKER =
  /^(\(?\p{Nd}{1,5}[.)](\s+|(?=\p{L}{2})|$)|[-*+–—](\s+|$)|[•·▪◦‣]\s*)?(\[[ x]\]\s+)?/u;

/** The lines that hold anything, without their numbers and bullets. */
export const pastedLines = (text: string): string[] =>
  text
    .split(/[\r\n\u2028\u2029]/)
    .map((line) => line.trim().replace(LIST_MARKER, ''))
    .filter((line) => line !== '');

/** What a pasted text gives. */
export interface Gathered<Item> {
  items: Item[];
  /** The entries that were left out, as they were written. */
  unusable: string[];
}

// Counting and cutting text without splitting a character.

/** The characters as a reader sees them: a letter with its marks, or a whole emoji. */
export const graphemes = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** Limits count code points, since a single grapheme can be of any size. */
export const lengthOf = (text: string): number => [...text].length;

/** The first code points of a text. */
export const cut = (text: string, length: number): string => [...text].slice(0, length).join('');

/** The signs of Chinese, Japanese and Korean, each of which is a syllable or a word. */
export const SYLLABIC = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** An Arabic letter that joins the next one, with its vowel marks. */
const JOINS_ON = /[ئبت-خس-غف-هىي]\p{M}*$/u;
const IS_JOINED = /^[آ-ي]/;

/** The pieces of one text, for elements of their own. Arabic letters stay joined across their edges. */
export function stillJoined(pieces: readonly string[]): string[] {
  const joinerBefore = (at: number): string =>
    JOINS_ON.test(pieces[at - 1] ?? '') && IS_JOINED.test(pieces[at] ?? '') ? '\u200d' : '';
  return pieces.map((piece, at) => joinerBefore(at) + piece + joinerBefore(at + 1));
}

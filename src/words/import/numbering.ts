// Tells "1. dog, 2. cat", a numbered list, from "1. Mai, 24. Dezember", where numbers are part of the words.
import { isPair, share } from './cells';
import type { Row } from './types';

const NUMBER = /^\(?(\d{1,5})[.):]\s*(?=[^\d\s])/;
/** What German counts with an ordinal number. */
const COUNTED =
  /^(jan|feb|mär|apr|mai$|ju[nl]i|aug|sep|okt|nov|dez)(uar|ruar|z|il|ust|tember|ober|ember|\.)?$|^(stock|etage|klasse|platz|advent|jahrhundert|person|fall)$/i;
const ORDINAL = /\d|\b(first|second|third|fourth|fifth)\b/i;

/** Null if the rows do not start with numbers. */
export function guessNumbering(
  body: readonly Row[],
): { isNumbered: boolean; isSure: boolean } | null {
  const pairs = body.filter((row) => !row.fault && isPair(row));
  const numbered = pairs.flatMap(({ cells: [first = '', ...rest] }) => {
    const match = NUMBER.exec(first);
    return match ? [{ number: Number(match[1]), word: first.slice(match[0].length), rest }] : [];
  });
  if (numbered.length <= pairs.length / 2) return null;
  if (share(numbered, ({ word }) => COUNTED.test(word)) > 0.5)
    return { isNumbered: false, isSure: true };
  const steps = numbered
    .slice(1)
    .map(({ number }, index) => number === 1 || number === numbered[index]!.number + 1);
  const isNumbered =
    share(steps, Boolean) >= 0.75 &&
    share(numbered, ({ rest }) => rest.some((cell) => ORDINAL.test(cell))) < 0.8;
  return { isNumbered, isSure: isNumbered && numbered.length === pairs.length };
}

export const withoutNumber = ({ cells: [first = '', ...rest], ...row }: Row): Row => ({
  ...row,
  cells: [first.replace(NUMBER, ''), ...rest],
});

// Anki's gaps, such as `{{c1::Hund}}` and, with a hint, `{{c1::geht::gehen}}`.
import { tidy } from '../../text/tidy';
import type { TextRow } from '../list';
import { MAX_LINE_LENGTH } from './cells';

export const GAP = '___';
/** One with no other inside it. */
export const CLOZE = /\{\{c(\d[\d,]{0,30})::((?:[^{}]|\{[^{}]*\})*)\}\}/g;
/** As deep as Anki lets gaps nest. */
const MAX_DEPTH = 3;

export const hasCloze = (text: string): boolean =>
  text.includes('{{c') && text.slice(0, MAX_LINE_LENGTH).search(CLOZE) >= 0;

type Fill = (numbers: string[], answer: string, hint: string | undefined) => string;

/** From the inside out. */
function replaceClozes(text: string, fill: Fill): string {
  let rest = text.slice(0, MAX_LINE_LENGTH);
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    rest = rest.replace(CLOZE, (_, numbers: string, inside: string) => {
      const [answer = '', hint] = inside.split('::');
      return fill(numbers.split(','), answer, hint);
    });
  }
  return rest;
}

export const withGapsFilled = (text: string): string => replaceClozes(text, (_, answer) => answer);

/** A row for each card that Anki makes of a field's text: `Der ___ bellt.` and `Hund`. None without gaps. */
export function clozeRows(text: string): TextRow[] {
  const cards = new Set<string>();
  replaceClozes(text, (numbers, answer) => (numbers.forEach((card) => cards.add(card)), answer));
  return [...cards]
    .sort((a, b) => Number(a) - Number(b))
    .map((card): TextRow => {
      const answers = new Set<string>();
      const prompt = replaceClozes(text, (numbers, answer, hint) => {
        if (!numbers.includes(card)) return answer;
        answers.add(tidy(answer));
        return hint ? `${GAP} (${hint})` : GAP;
      });
      // Gaps with the same number are one answer in parts, as in "steht … auf".
      return [tidy(prompt), [...answers].join(' … ')];
    });
}

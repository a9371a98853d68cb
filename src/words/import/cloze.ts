// Anki's gaps, such as `{{c1::Hund}}` and, with a hint, `{{c1::geht::gehen}}`.
import { tidy } from '../../text/tidy';
import { MAX_LIST_ROWS, type TextRow } from '../list';
import { isNumber, MAX_LINE_LENGTH } from './cells';
import type { Choices, Row, Table } from './types';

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
  replaceClozes(text, (numbers, answer) => {
    for (const card of numbers) cards.add(card);
    return answer;
  });
  return [...cards]
    .sort((a, b) => Number(a) - Number(b))
    .map((card): TextRow => {
      const answers: string[] = [];
      const prompt = replaceClozes(text, (numbers, answer, hint) => {
        if (!numbers.includes(card)) return answer;
        answers.push(tidy(answer));
        return hint ? `${GAP} (${hint.replace(/^\(([^()]*)\)$/, '$1')})` : GAP;
      });
      // Gaps with the same number are one answer in parts, as in "steht … auf".
      return [tidy(prompt), answers.join(' … ')];
    });
}

/** A note that begins with gaps gives a row for each. Gaps in later fields are filled in. */
export function withGaps(table: Table, { markup = true, gaps = true }: Choices): Table {
  if (!table.rows.some(({ cells }) => cells.some(hasCloze))) return table;
  const front = ({ cells }: Row): number =>
    cells.findIndex((cell, at) => cell && !isNumber(cell) && !table.hidden?.includes(at));
  const isNote = (row: Row): boolean => hasCloze(row.cells[front(row)] ?? '');
  const rowsOf = (row: Row): Row[] => {
    const cells = row.cells.map(withGapsFilled);
    if (!gaps || !isNote(row))
      return [row.cells.some(hasCloze) ? { ...row, cells, note: 'cloze' } : row];
    const at = front(row);
    const note = cells[at + 1] ? 'more-text' : row.note;
    return clozeRows(row.cells[at]!).map((card) => ({
      ...row,
      cells: cells.toSpliced(at, 2, ...card),
      note,
    }));
  };
  if (!markup) return { ...table, used: { ...table.used, markup } };
  const rows: Row[] = [];
  for (const row of table.rows) {
    // A short note can give many rows.
    if (rows.push(...rowsOf(row)) > table.rows.length + MAX_LIST_ROWS)
      return { ...table, hasTooManyRows: true };
  }
  return {
    ...table,
    rows,
    used: { ...table.used, markup, ...(table.rows.some(isNote) && { gaps }) },
  };
}

import { MAX_CELL_LENGTH, type ListRow } from '../list';
import { filledCount } from './cells';
import { isGarbled } from './clean';
import { isSectionTitle } from './headings';
import { usualWidth } from './split';
import type { Line, Row, Separator, Skipped, SkipReason } from './types';

const SHOWN_LENGTH = 120;
/** These are the importer's judgement, which the reader may overrule. */
const DOUBTS: readonly SkipReason[] = ['title', 'extra-separator', 'open-quote', 'garbled'];

export const skip = ({ line, text }: Line, reason: SkipReason, canKeep = false): Skipped => ({
  line,
  reason,
  text: text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text,
  canKeep,
});

export interface Plan {
  separator: Separator;
  columns: [number, number];
  header: Row | null;
  /** Rows before this line stand above the words. */
  firstLine: number;
  keep: ReadonlySet<number>;
}

const usedWidth = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;

/** Sorts every row into the list or among the skipped. */
export function collect(
  all: readonly Row[],
  plan: Plan,
): { rows: ListRow[]; lines: number[]; skipped: Skipped[] } {
  const { separator, columns, header, firstLine, keep } = plan;
  const width = Math.max(
    usualWidth(all),
    header?.cells.length ?? 0,
    ...columns.map((index) => index + 1),
  );
  // One comma or dash too many may be part of either word. One tab too many is just a note.
  const mustFit = ['comma', 'typed', 'space'].includes(separator);
  const headerText = header?.cells.join('\t');
  const seen = new Set<string>();

  function fault(row: Row, [term, translation]: ListRow): SkipReason | null {
    if (row === header || row.cells.join('\t') === headerText) return 'header';
    if (!term || !translation) {
      if (row.line < firstLine || (filledCount(row.cells) === 1 && isSectionTitle(row.text)))
        return 'title';
      if (row.cells.length === 1) return row.hasOpenQuote ? 'open-quote' : 'no-separator';
      return term ? 'no-translation' : 'no-term';
    }
    if (Math.max(term.length, translation.length) > MAX_CELL_LENGTH) return 'too-long';
    if (seen.has(`${term}\t${translation}`)) return 'duplicate';
    if (keep.has(row.line)) return null;
    const isHeading = separator === 'typed' && isSectionTitle(term) && !/\d/.test(translation);
    if (row.line < firstLine || isHeading) return 'title';
    if (row.hasOpenQuote) return 'open-quote';
    if (mustFit && usedWidth(row) > width) return 'extra-separator';
    return isGarbled(term) || isGarbled(translation) ? 'garbled' : null;
  }

  const result = { rows: [] as ListRow[], lines: [] as number[], skipped: [] as Skipped[] };
  for (const row of all) {
    const pair: ListRow = [row.cells[columns[0]] ?? '', row.cells[columns[1]] ?? ''];
    const reason = fault(row, pair);
    if (reason) {
      result.skipped.push(skip(row, reason, DOUBTS.includes(reason) && pair.every(Boolean)));
    } else {
      seen.add(pair.join('\t'));
      result.rows.push(pair);
      result.lines.push(row.line);
    }
  }
  return result;
}

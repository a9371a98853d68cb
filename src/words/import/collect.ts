// Sorts every row into the list or among the skipped.
import { tidy } from '../../text/tidy';
import { cellOf, MAX_CELL_LENGTH, MAX_WRONG_ANSWERS, textOf, textsOf, type ListRow } from '../list';
import { filledCount, hasText, idMaker, share, usualWidth } from './cells';
import { isGarbled } from './clean';
import { isSectionTitle } from './headings';
import type { Choices, Note, Reading, Row, Separator, SkipReason } from './types';

const SHOWN_LENGTH = 120;
/** These are the importer's judgement, which the reader may overrule. */
const DOUBTS: readonly SkipReason[] = [
  'title',
  'prose',
  'extra-separator',
  'open-quote',
  'garbled',
  'other-language',
  'removed',
];

export interface Plan {
  separator: Separator | undefined;
  columns: [number, number];
  headerWidth: number;
  /** The column whose words the rows' wrong answers stand beside. */
  answerColumn: number | undefined;
  isExact: boolean;
  edits: Choices['edits'];
}

const usedWidth = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;
const shortened = (text: string): string =>
  text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;

const keyOf = ([term, translation]: ListRow): string => JSON.stringify([term, translation]);

function faultOfForm(row: ListRow): SkipReason | null {
  if (!row[0] || !textOf(row[1])) return row[0] ? 'no-translation' : 'no-term';
  return textsOf(row).some(({ length }) => length > MAX_CELL_LENGTH) ? 'too-long' : null;
}

export function collect(
  all: readonly Row[],
  plan: Plan,
): Pick<Reading, 'rows' | 'places' | 'skipped'> {
  const { separator, columns, isExact, edits } = plan;
  const words = all.filter(({ fault }) => !fault);
  const width = Math.max(usualWidth(words), plan.headerWidth, ...columns.map((index) => index + 1));
  // One comma or dash too many may be part of either word. One tab too many is just a note.
  const mustFit = separator && ['comma', 'typed', 'space', 'own'].includes(separator);
  const hasNumberedTerms = share(words, ({ cells }) => isSectionTitle(cells[0] ?? '')) > 0.5;
  const seen = new Set<string>();

  function faultOf(row: Row, draft: ListRow): SkipReason | null {
    if (row.fault) return row.fault;
    if (isExact) return faultOfForm(draft);
    if (filledCount(row.cells) === 1 && isSectionTitle(row.text)) return 'title';
    if (row.cells.length === 1) return 'no-separator';
    const [term, translation] = textsOf(draft);
    const isHeading =
      separator === 'typed' && !hasNumberedTerms && isSectionTitle(term) && !/\d/.test(translation);
    if (faultOfForm(draft)) return faultOfForm(draft);
    if (seen.has(keyOf(draft))) return 'duplicate';
    if (isHeading) return 'title';
    if (mustFit && usedWidth(row) > width) return 'extra-separator';
    return textsOf(draft).some(isGarbled) ? 'garbled' : null;
  }

  function noteOn(row: Row): Note | undefined {
    if (row.converted?.some((column) => columns.includes(column))) return 'converted';
    const hasMore = usedWidth(row) > width || (row.wrongAnswers?.length ?? 0) > MAX_WRONG_ANSWERS;
    return row.note ?? (hasMore ? 'more-text' : undefined);
  }

  const result: ReturnType<typeof collect> = { rows: [], places: [], skipped: [] };
  const idOf = idMaker();
  for (const [order, row] of all.entries()) {
    const { line, text, lines } = row;
    const place = { id: idOf(text), line, text: shortened(text), order, ...(lines && { lines }) };
    const [term = '', translation = ''] = columns.map((column) =>
      cellOf(row.cells[column] ?? '', row.media?.[column]),
    );
    const wrong = columns[1] === plan.answerColumn ? (row.wrongAnswers ?? []) : [];
    const edit = edits?.[place.id];
    const isEdited = Array.isArray(edit);
    const draft: ListRow = isEdited
      ? edit
      : [term, translation, ...wrong.slice(0, MAX_WRONG_ANSWERS)];
    const reason = isEdited ? faultOfForm(edit) : (edit ?? faultOf(row, draft));
    if (reason) {
      result.skipped.push({
        ...place,
        reason,
        draft:
          term || translation || isEdited ? draft : [tidy(row.cells.find(hasText) ?? row.text), ''],
        canKeep: DOUBTS.includes(reason) && !faultOfForm(draft),
      });
    } else {
      seen.add(keyOf(draft));
      result.rows.push(draft);
      result.places.push({ ...place, note: isEdited ? undefined : noteOn(row) });
    }
  }
  return result;
}

// From plain text to rows.
import { tidy } from '../../text/tidy';
import { unescapeFormula } from '../lists/csv';
import type { Directives } from './lines';
import { guessSeparator, type SeparatorGuess } from './separator';
import { split, splitDelimited, upright } from './split';
import { hasHeadings, joinWrapped, splitStrays } from './strays';
import type { Choices, Line, Row, Table } from './types';

/** The lines without words that no row took in between its quotes. */
function leftOver(lines: readonly Line[], rows: readonly Row[]): Line[] {
  let index = 0;
  return lines.filter(({ line, kind }) => {
    while (rows[index] && (rows[index]!.lastLine ?? rows[index]!.line) <= line - 1) index++;
    const row = rows[index];
    return kind && !(row && row.line <= line && line <= (row.lastLine ?? 0));
  });
}

export const inOrder = (rows: Row[]): Row[] => rows.sort((a, b) => a.line - b.line);

export function textTable(
  lines: readonly Line[],
  choices: Choices,
  directives: Directives = { hidden: [] },
): Table {
  const guess: SeparatorGuess = choices.separator
    ? { separator: choices.separator, isSure: true }
    : guessSeparator(lines, directives.separator);
  const { separator } = guess;
  const ownSeparator = choices.ownSeparator ?? guess.ownSeparator;
  const written = split(lines, separator, ownSeparator);
  const rows = splitStrays(upright(written), separator);

  // Quizlet, which writes tabs, leaves the line breaks of a definition in its export.
  const joined = joinWrapped(rows);
  const mayWrap = joined.length < rows.length;
  const isLikelyWrapped = mayWrap && separator === 'tab' && !hasHeadings(rows);
  const wrapped = mayWrap ? (choices.wrapped ?? isLikelyWrapped) : undefined;

  const rest = leftOver(lines, written);
  const remarks = rest.flatMap(({ kind, ...line }): Row[] =>
    kind === 'empty' ? [] : [{ ...line, cells: [], fault: kind }],
  );
  const { names, hidden } = directives;
  return {
    rows: inOrder([...(wrapped ? joined : rows), ...remarks]),
    emptyLines: rest.length - remarks.length,
    used: { separator, ownSeparator, wrapped },
    doubts: [
      ...(guess.isSure ? [] : ['separator' as const]),
      ...(isLikelyWrapped ? ['wrapped' as const] : []),
    ],
    names: names === undefined ? names : split([{ line: 0, text: names }], separator)[0]?.cells,
    hidden,
  };
}

export function exportTable(text: string): Table {
  const lines = text
    .trim()
    .split(/\r?\n/)
    .map((content, index): Line => ({
      line: index + 1,
      text: content,
      ...(!content && { kind: 'empty' }),
    }));
  const rows = splitDelimited(lines, ',').map((row) => ({
    ...row,
    cells: row.cells.map((cell) => tidy(unescapeFormula(cell))),
  }));
  return {
    rows,
    emptyLines: leftOver(lines, rows).length,
    used: { separator: 'comma' },
    doubts: [],
    isExact: true,
  };
}

// From plain text to rows.
import { tidy } from '../../text/tidy';
import { unescapeFormula } from '../lists/csv';
import { aikenRows } from './aiken';
import { idMaker } from './cells';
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

/** The rows, and among them the lines without words. */
function withRest(rows: readonly Row[], rest: readonly Line[]): Pick<Table, 'rows' | 'emptyLines'> {
  const remarks = rest.flatMap(({ kind, line, text }): Row[] =>
    kind === 'empty' ? [] : [{ line, text, cells: [], fault: kind }],
  );
  return { rows: inOrder([...rows, ...remarks]), emptyLines: rest.length - remarks.length };
}

/** One line too many puts every pair after it out of step, so it is taken out before they are made. */
function withRemovedMarked(lines: readonly Line[], { edits }: Choices): Line[] {
  const idOf = idMaker();
  return lines.map((line) => {
    const id = `line ${idOf(line.text)}`;
    return edits?.[id] ? { ...line, kind: 'removed' } : { ...line, id };
  });
}

export function pairTable(
  all: readonly Line[],
  choices: Choices,
  directives: Directives = { hidden: [] },
): Table {
  const guess: SeparatorGuess = choices.separator
    ? { separator: choices.separator, isSure: true }
    : guessSeparator(all, directives.separator);
  const { separator } = guess;
  const lines = separator === 'lines' ? withRemovedMarked(all, choices) : all;
  const ownSeparator = choices.ownSeparator ?? guess.ownSeparator;
  const written = split(
    lines.filter(({ kind }) => kind !== 'removed'),
    separator,
    ownSeparator,
  );
  const rows = splitStrays(upright(written), separator);

  // Quizlet, which writes tabs, leaves the line breaks of a definition in its export.
  const joined = joinWrapped(rows);
  const mayWrap = joined.length < rows.length;
  const isLikelyWrapped = mayWrap && separator === 'tab' && !hasHeadings(rows);
  const wrapped = mayWrap ? (choices.wrapped ?? isLikelyWrapped) : undefined;

  const { names, hidden } = directives;
  return {
    ...withRest(wrapped ? joined : rows, leftOver(lines, written)),
    used: { separator, ownSeparator, wrapped },
    doubts: [
      ...(guess.isSure ? [] : ['separator' as const]),
      ...(isLikelyWrapped ? ['wrapped' as const] : []),
    ],
    names: names === undefined ? names : split([{ line: 0, text: names }], separator)[0]?.cells,
    hidden,
  };
}

/** `questions` are the rows of a quiz in GIFT or Aiken, if it is one. A person may say that it is not. */
export function quizOr(
  questions: Pick<Table, 'rows' | 'emptyLines'> | null,
  choices: Choices,
  otherwise: () => Table,
): Table {
  if (questions && choices.quiz !== false)
    return { ...questions, used: { quiz: true }, doubts: [], isQuiz: true };
  const table = otherwise();
  return questions ? { ...table, used: { ...table.used, quiz: false } } : table;
}

export function aikenOr(lines: readonly Line[], choices: Choices, otherwise: () => Table): Table {
  const questions = aikenRows(lines);
  const rest = lines.filter(({ kind }) => kind);
  return quizOr(questions && withRest(questions, rest), choices, otherwise);
}

export const textTable = (
  lines: readonly Line[],
  choices: Choices,
  directives?: Directives,
): Table => aikenOr(lines, choices, () => pairTable(lines, choices, directives));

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

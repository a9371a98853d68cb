import { distinctAnswers, MAX_LIST_BYTES, MAX_LIST_ROWS, MIN_LIST_ANSWERS } from '../list';
import { cleanCell, hasMarkup, stripMarkup } from './clean';
import { collect, skip } from './collect';
import { decode, type Decoded } from './decode';
import { findColumns, findStart, PREAMBLE_ROWS, upright, withoutNumbering } from './layout';
import { isComment, isEmpty, readDirective, toLines, unfoldCards, type Directives } from './lines';
import { guessSeparator } from './separator';
import { foreignFormat, looksBinary } from './sniff';
import { split } from './split';
import type { Choices, Imported, Line, Problem, Question, Reading, Skipped } from './types';

export { tidy } from './clean';
export { foreignName } from './sniff';
export * from './types';

/** Leaves room for headings and wrapped cells. Beyond it, a file is refused without being split. */
const MAX_LINES = 3 * MAX_LIST_ROWS;

interface Source {
  lines: Line[];
  comments: Skipped[];
  directives: Directives;
  emptyLines: number;
}

const refusal = (problem: Problem): Imported => ({ problem, reading: null });

function sortLines(text: string): Source {
  const source: Source = { lines: [], comments: [], directives: { hidden: [] }, emptyLines: 0 };
  for (const [index, content] of toLines(text.trimEnd()).entries()) {
    const line = { line: index + 1, text: content };
    const isDirective =
      source.lines.length < PREAMBLE_ROWS && readDirective(content, source.directives);
    if (isDirective || isComment(content)) source.comments.push(skip(line, 'comment'));
    // A lone quote may close a cell that ends in a line break.
    else if (isEmpty(content) && content.split('"').length % 2 === 1) source.emptyLines++;
    else source.lines.push(line);
    if (source.lines.length + source.comments.length > MAX_LINES) break;
  }
  return { ...source, lines: unfoldCards(source.lines) };
}

function read(
  { lines, comments, directives, emptyLines }: Source,
  decoded: Decoded,
  choices: Choices,
): Reading {
  const { separator, isSure } = choices.separator
    ? { separator: choices.separator, isSure: true }
    : guessSeparator(lines, directives.separator);

  // Older Anki exports do not announce their HTML. Anywhere else, tags are taken as typed.
  const isMarked = lines.some(({ text }) => hasMarkup(text));
  const isLikeAnki = isMarked && separator === 'tab' && directives.html === undefined;
  const html = choices.html ?? directives.html ?? isLikeAnki;
  const clean = (cell: string): string => {
    const text = html ? stripMarkup(cell) : cell;
    return cleanCell(directives.html === false ? text.replace(/\[sound:[^[\]]*\]/g, '') : text);
  };
  const rows = upright(split(lines, separator)).map((row) => ({
    ...row,
    cells: row.cells.map(clean),
  }));

  const start = findStart(rows, choices.header ?? (directives.names ? false : undefined));
  const above = rows.slice(0, start.body);
  const body = withoutNumbering(rows.slice(start.body));
  const names =
    start.header?.cells ?? split([{ line: 0, text: directives.names ?? '' }], separator)[0]!.cells;
  const columns = findColumns(body, names, directives.hidden);
  const pair = choices.columns ?? columns.pair;
  const { skipped, ...kept } = collect([...above, ...body], {
    separator,
    columns: pair,
    header: start.header,
    firstLine: body[0]?.line ?? Infinity,
    keep: new Set(choices.keep),
  });

  const doubts: Record<Question, boolean> = {
    encoding: !decoded.isSure,
    separator: !isSure,
    header: !start.isSure,
    columns: !columns.isSure,
    html: isLikeAnki,
  };
  return {
    ...kept,
    skipped: [...comments, ...skipped].sort((a, b) => a.line - b.line),
    emptyLines,
    title:
      above
        .find((row) => row !== start.header)
        ?.cells.filter(Boolean)
        .join(' – ') ?? null,
    columns: columns.all,
    used: {
      encoding: decoded.encoding,
      separator,
      header: start.header !== null,
      columns: pair,
      html,
    },
    hasMarkup: isMarked || html,
    questions: (Object.keys(doubts) as Question[]).filter(
      (topic) => doubts[topic] && choices[topic] === undefined,
    ),
  };
}

function isTooLarge(input: string | Uint8Array): boolean {
  if (input.length > MAX_LIST_BYTES) return true;
  return typeof input === 'string' && new TextEncoder().encode(input).length > MAX_LIST_BYTES;
}

/** Reads pasted text or a file's bytes into pairs of words, and accounts for every line. */
export function importList(input: string | Uint8Array, choices: Choices = {}): Imported {
  const isText = typeof input === 'string';
  const foreign = isText ? null : foreignFormat(input);
  if (foreign) return refusal(foreign);
  if (isTooLarge(input)) return refusal('too-large');
  const decoded = isText
    ? { text: input, encoding: null, isSure: true }
    : decode(input, choices.encoding);
  if (looksBinary(decoded.text)) return refusal('binary');

  const source = sortLines(decoded.text);
  if (source.lines.length + source.comments.length > MAX_LINES) return refusal('too-many-rows');
  if (source.lines.length === 0) return refusal('empty');
  const reading = read(source, decoded, choices);
  if (reading.rows.length > MAX_LIST_ROWS) return refusal('too-many-rows');
  return {
    problem: distinctAnswers(reading.rows) < MIN_LIST_ANSWERS ? 'too-few-answers' : null,
    reading,
  };
}

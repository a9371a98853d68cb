// From the rows of any format to a list: its header, its columns and its words.
import { isPair } from './cells';
import { collect } from './collect';
import { findColumns, findLanguages } from './columns';
import { alignTables, findStart } from './header';
import { guessNumbering, withoutNumber } from './numbering';
import { findQuiz, isKeyUnclear, isUnusedRow, resolveQuiz } from './quiz';
import type { Choices, Question, Reading, Row, Table } from './types';

/** A template's own heading would make a poor name for a list. */
function titleOf(above: readonly Row[]): string | null {
  const title = above
    .find(({ fault }) => fault === 'title')
    ?.cells.filter(Boolean)
    .join(' – ');
  return title && !/template/i.test(title) ? title : null;
}

export function interpret(table: Table, choices: Choices): Omit<Reading, 'sheets'> {
  const { isExact = false, isQuiz = false, hidden = [] } = table;
  const candidates = table.rows.filter(({ fault }) => !fault || fault === 'open-quote');
  const start =
    isExact || isQuiz
      ? { first: candidates[0], isHeader: isExact && (choices.header ?? true), isSure: true }
      : findStart(candidates, choices.header ?? (table.names ? false : undefined));
  const firstIndex = start.first ? table.rows.indexOf(start.first) : 0;
  const header = start.isHeader ? start.first : undefined;
  const above = table.rows
    .slice(0, firstIndex)
    .map((row): Row => ({ ...row, fault: row.fault ?? 'title' }));
  const names = header?.cells ?? table.names ?? [];

  let body = table.rows.slice(firstIndex + (header ? 1 : 0));
  const aligned = header && !isExact ? alignTables(body, header) : { rows: body, isSure: true };
  body = aligned.rows;
  const numbers = isExact ? null : guessNumbering(body);
  const numbering = numbers ? (choices.numbering ?? numbers.isNumbered) : undefined;
  if (numbering) body = body.map((row) => (isPair(row) ? withoutNumber(row) : row));

  const plain = findColumns(body, names, hidden);
  const filled = plain.all.map(({ index }) => index).filter((index) => !hidden.includes(index));
  const likely = findQuiz(names, body, isExact ? [] : filled, choices.columns ?? plain.pair);
  const quiz = (choices.quiz ?? likely?.isLikely) ? likely : null;
  const keyIsPlace = quiz && isKeyUnclear(body, quiz) ? (choices.keyIsPlace ?? true) : undefined;
  if (quiz)
    body = resolveQuiz(
      body.filter((row) => !isUnusedRow(row, quiz)),
      { ...quiz, keyIsPlace },
    );
  const found = quiz ? findColumns(body, names, hidden) : plain;
  const given: [number, number] | null = quiz
    ? [quiz.question, quiz.key]
    : isExact || isQuiz
      ? [0, 1]
      : null;
  const columns = choices.columns ?? given ?? found.pair;

  const guessed: [Question, boolean][] = [
    ['header', start.isSure],
    ['columns', (given ? quiz?.doubt !== 'columns' : found.isSure) && aligned.isSure],
    ['quiz', quiz?.doubt !== 'quiz'],
    ['keyIsPlace', keyIsPlace === undefined],
    ['numbering', numbers?.isSure ?? true],
  ];
  return {
    ...collect([...above, ...(header ? [{ ...header, fault: 'header' as const }] : []), ...body], {
      separator: table.used.separator,
      columns,
      headerWidth: names.length,
      answerColumn: isQuiz ? 1 : quiz?.key,
      isExact,
      edits: choices.edits,
    }),
    emptyLines: table.emptyLines + aligned.rows.length - body.length,
    title: titleOf(above),
    languages: findLanguages(found.all, columns),
    columns: found.all,
    used: {
      ...(likely && !isExact && { quiz: !!quiz }),
      ...table.used,
      header: isQuiz ? undefined : !!header,
      columns,
      numbering,
      keyIsPlace,
    },
    questions: [
      ...table.doubts,
      ...guessed.flatMap(([topic, isSure]) => (isSure ? [] : [topic])),
    ].filter((topic) => choices[topic] === undefined),
  };
}

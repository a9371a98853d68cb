// Moodle's Aiken format, and quizzes typed like it: a question, lettered answers, and "ANSWER: B".
import { shiftsNamedChoice } from '../choice-names';
import { MAX_LINE_LENGTH } from './cells';
import { withWords } from './lines';
import { placesIn, RIGHT_ANSWER } from './quiz';
import { withoutBullet } from './typed';
import type { Line, Row } from './types';

/** A star marks the right answer where there is no line for it. */
const OPTION = /^(\*?)\(?(\p{L})(?:[.):]| [-–] )\s*(\S.*)$/u;
const NEXT_OPTION = /\s(?=\*?\(?[B-H]\) )|\s\s(?=\*?[B-H]\. )/i;
const KEY_LINE = /^(\p{L}[\p{L} ]{2,30}?)(?:[:=]\s*(.*)|\s(\p{Lu}))$/u;
/** It follows a key, and is no part of the next question. */
const REMARK = /^(points?|punkte?|explanation|erklärung|feedback):/i;
const TICKED = /^(.*?\S)(?: \*| ?[✓✔✅]\ufe0f?| \((?:correct|richtig)\))$/iu;
/** As a chatbot's answer has it when it is copied. */
const BOLD = /(?<!\w)\*\*([^*]+)\*\*(?!\w)/g;
const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'абвгде', 'αβγδε'];

/** -1 for anything but a letter. */
const placeOf = (letter = ''): number =>
  letter.length === 1 ? Math.max(...ALPHABETS.map((all) => all.indexOf(letter.toLowerCase()))) : -1;

interface Question {
  /** The lines since the last question. */
  above: Line[];
  options: string[];
  starred: number[];
  key?: string;
  isWrapped?: boolean;
  /** The options and the key, as they were written. */
  lines: Line[];
}

const touches = (above: Line | undefined, line: Line): boolean => above?.line === line.line - 1;

function questionsIn(lines: readonly Line[]): { questions: Question[]; rest: Line[] } {
  const questions: Question[] = [];
  let loose: Line[] = [];
  for (const line of lines) {
    const text = withoutBullet(line.text);
    const [, label = '', afterColon, letter] = KEY_LINE.exec(text.replace(/^[✓✔✅]\W*/u, '')) ?? [];
    const key = afterColon ?? letter;
    const place = placeOf(OPTION.exec(text)?.[2]);
    if (place === 0 && loose.length > 0)
      questions.push({ above: loose.splice(0), options: [], starred: [], lines: [] });
    const last = questions.at(-1);
    const isKey =
      RIGHT_ANSWER.test(label.trim().replace(/^(the|die) | ist?$/gi, '')) ||
      (place < 0 && placeOf(afterColon) >= 0);
    // Text after an empty line begins another question, whose key is not this one's.
    const isOpen =
      last && last.key === undefined && (!loose[0] || touches(last.lines.at(-1), loose[0]));
    // A letter may be missing, where an answer was deleted.
    if (!isOpen || !(isKey || [0, 1].includes(place - last.options.length))) {
      loose.push(line);
      continue;
    }
    last.isWrapped ||= loose.length > 0;
    // An answer that runs over several lines.
    for (const { text } of loose) last.options[last.options.length - 1] += ` ${text}`;
    last.lines = last.lines.concat(loose, line);
    loose = [];
    if (isKey) last.key = key;
    else if (place > last.options.length) last.options.push('');
    for (const piece of isKey ? [] : text.split(NEXT_OPTION)) {
      const [, star, , option = piece] = OPTION.exec(piece) ?? [];
      const ticked = TICKED.exec(option)?.[1];
      if (star || ticked) last.starred.push(last.options.length);
      last.options.push((ticked ?? option).trim());
    }
  }
  return { questions, rest: loose };
}

function rightAnswers({ options, starred, key = '' }: Question): string[] {
  const spelledOut = options.filter((one) => one && one.toLowerCase() === key.toLowerCase());
  const lettered = [
    placesIn(key),
    [placeOf(OPTION.exec(key)?.[2] ?? key)].filter((place) => place >= 0),
  ];
  const isNumber = /^\d/.test(key);
  const places = [...(isNumber && spelledOut[0] ? [] : lettered), starred].find(
    ({ length }) => length,
  );
  return places?.flatMap((place) => options[place] || []) ?? spelledOut;
}

const isAsked = ({ above, options }: Question): boolean =>
  above.at(-1)!.text.endsWith('?') && !options.some((option) => / [-–=] |\t/.test(option));

const aside = (line: Line, isFirst: boolean): Row => ({
  ...line,
  cells: [line.text],
  fault: isFirst ? 'title' : 'prose',
});

function rowsOf(question: Question, index: number): Row[] {
  const { above, options, lines } = question;
  const start = above.findLastIndex(
    (line, at) =>
      !touches(above[at - 1], line) ||
      /^\d+[.)] /.test(line.text) ||
      REMARK.test(above[at - 1]!.text),
  );
  const stem = above.slice(start);
  const right = rightAnswers(question);
  return [
    ...above.slice(0, start).map((line) => aside(line, index === 0)),
    {
      line: stem[0]!.line,
      text: [...stem, ...lines].map(({ text }) => text).join('\n'),
      cells: [stem.map(({ text }) => text).join(' '), right[0] ?? ''],
      wrongAnswers: options.filter((option) => option && !right.includes(option)),
      ...((stem.length > 1 || question.isWrapped) && { note: 'wrapped' }),
      ...(shiftsNamedChoice(options) && { note: 'shifted-letters' }),
      ...(right.length > 1 && { note: 'several-right' }),
      ...((right.length === 0 || options.length < 2) && { fault: 'no-right-answer' }),
    },
  ];
}

/** Null if it is no such quiz. A list may be lettered too, but asks nothing and marks no answer as right. */
export function aikenRows(all: readonly Line[]): Row[] | null {
  const lines = withWords(all).map((line) => ({
    ...line,
    text: line.text.slice(0, MAX_LINE_LENGTH).replace(BOLD, '$1'),
  }));
  const { questions, rest } = questionsIn(lines);
  const marked = questions.filter(
    (one) => one.options.length > 1 && (rightAnswers(one).length > 0 || isAsked(one)),
  );
  const taken = questions.reduce((sum, { lines }) => sum + lines.length + 1, 0);
  if (marked.length === 0 || taken < lines.length / 3) return null;
  return [...questions.flatMap(rowsOf), ...rest.map((line) => aside(line, false))];
}

// Moodle's GIFT format. Each question is parsed alone, so that a broken one costs no other.
import { parse, type GIFTQuestion, type TextChoice, type TextFormat } from 'gift-pegjs';
import { shiftsNamedChoice } from '../choice-names';
import { MAX_LIST_ROWS, OR } from '../list';
import { hasEntities } from './clean';
import { GAP } from './cloze';
import { visibleText } from './html';
import { markdownBlocks } from './markdown';
import type { Row, SkipReason } from './types';

type Reading = Omit<Row, 'line' | 'text'>;

/** Room for long feedback, which is not kept. */
const MAX_QUESTION_LENGTH = 20_000;
/** A title, the text before the answers, the answers, and the text after them. */
const PARTS = /^\s*(?:::.*?::)?([^{}]*)\{([^{}]*)\}([^{}]*)$/s;

/** How Moodle's embedded answers begin, as in `{1:SHORTANSWER:=Hund}`. */
const EMBEDDED = /^\d*:([A-Z_]{2,20}):/;
/** Without one of these, `a<b` and `<p>` are what a question is about. */
const HTML = /<\/\w+>|.<br\b|<\w+ +\w+=/i;

const skipped = (fault: SkipReason): Reading => ({ cells: [], fault });
/** As long as the text, with nothing in place of its escaped signs. */
const masked = (text: string): string => text.replace(/\\./g, '__');
const escaped = (text: string, signs: RegExp): string =>
  text.replace(/\\.|./g, (sign) => (sign.length === 1 && signs.test(sign) ? `\\${sign}` : sign));

/** An empty line ends a question, but not among its answers. People also leave it out. */
function questionsIn(text: string): Row[] {
  const rows: Row[] = [];
  let current: Row | null = null;
  let isApart = false;
  /** The last that the current question has. */
  let brace: string | undefined;
  for (const [index, written] of text.split('\n').entries()) {
    const [line, signs] = [index + 1, masked(written).trim()];
    if (!signs) isApart = true;
    else if (/^(\/\/|\$CATEGORY:)/.test(signs))
      rows.push({ line, text: written, ...skipped('comment') });
    else {
      const goesOn =
        brace === '}'
          ? !isApart && !/^::|\{/.test(signs)
          : !isApart || (brace ? /^[=~#}]/ : /^\{[^}]*\}?$/).test(signs);
      if (current && goesOn) current.text += `\n${written}`;
      else rows.push((current = { line, text: written, cells: [] }));
      brace = signs.match(/[{}]/g)?.at(-1) ?? (goesOn ? brace : undefined);
      isApart = false;
    }
  }
  return rows;
}

/** Moodle takes a colon or an equals sign in a text as it is, and `{Tisch}` for an answer. The parser does not. */
function strictForm(question: string): string | null {
  const [, ...parts] = PARTS.exec(masked(question)) ?? [];
  if (parts.length === 0) return null;
  let end = question.length + 1;
  const [after, inside, before] = parts
    .reverse()
    .map(({ length }) => question.slice((end -= length + 1), end + length)) as [
    string,
    string,
    string,
  ];
  const answers = inside.replace(EMBEDDED, (_, kind: string) => (kind.startsWith('N') ? '#' : ''));
  // The parser would put spaces around a gap, even before a full stop.
  const rest = after.replace(/^\s+\/\/.*/, '');
  const stem = escaped(rest.trim() ? before + GAP + rest : before, /[:=#~]/).trim();
  if (/^\s*(#|(T|F|TRUE|FALSE)\s*(#|$)|$)/.test(answers)) return `${stem} {${answers.trim()}}`;
  const choices = answers.replace(/(?<!\\)~=/g, '=');
  // A first answer without a sign is the right one, unless another is.
  const sign = /^\s*[=~]/.test(choices) ? '' : /(?<! )=|=(?! )/.test(masked(choices)) ? '~' : '=';
  return `${stem} {${sign}${escaped(choices, /:/).trim()}}`;
}

function shown({ format, text }: TextFormat): string {
  if (format === 'plain' || (format === 'moodle' && !HTML.test(text) && !hasEntities(text)))
    return text;
  if (format !== 'markdown') return visibleText(text, true);
  return (markdownBlocks(text) ?? []).map((block) => block.text).join(' ');
}

function choiceRow(stem: string, choices: readonly TextChoice[]): Reading {
  const worth = ({ weight, isCorrect }: TextChoice): number => weight ?? (isCorrect ? 100 : 0);
  const textsAt = (test: (worth: number) => boolean): string[] =>
    choices.filter((choice) => test(worth(choice))).map(({ text }) => shown(text));
  const most = Math.max(...choices.map(worth));
  if (most <= 0) return { cells: [stem, ''], fault: 'no-right-answer' };
  const right = textsAt((worth) => worth === most);
  const wrongAnswers = textsAt((worth) => worth <= 0);
  // Without choices it is typed, and any of its answers counts. A last `*` stands for all others.
  if (wrongAnswers.length === 0)
    return { cells: [stem, right.filter((text, at) => at === 0 || text !== '*').join(OR)] };
  const hasSeveral = wrongAnswers.length < choices.length - 1;
  return {
    cells: [stem, right[0]!],
    wrongAnswers,
    ...(shiftsNamedChoice(textsAt(() => true)) && { note: 'shifted-letters' }),
    ...(hasSeveral && { note: 'several-right' }),
  };
}

function readingsOf(question: GIFTQuestion): Reading[] {
  if (question.type === 'Category') return [skipped('comment')];
  const stem = shown(question.stem).replace(/_{3,}/g, GAP);
  const open: Reading = { cells: [stem, ''], fault: 'no-right-answer' };
  switch (question.type) {
    case 'MC':
    case 'Short':
      return [choiceRow(stem, question.choices)];
    case 'TF':
      return [{ cells: [stem], isTrue: question.isTrue }];
    case 'Numerical': {
      const { choices } = question;
      const answer = Array.isArray(choices)
        ? choices.find(({ isCorrect, weight }) => isCorrect && (weight ?? 100) === 100)?.text
        : choices;
      const number = answer?.number ?? answer?.numberLow;
      if (number === undefined) return [open];
      const isExact = answer!.type !== 'high-low' && !answer!.range;
      return [{ cells: [stem, String(number)], ...(!isExact && { note: 'several-right' }) }];
    }
    case 'Matching': {
      // The parser leaves its stand-ins for escaped signs in these.
      const answers = question.matchPairs.map(({ subanswer }) =>
        subanswer.replace(/&&(\d{3});?/g, (_, code: string) => String.fromCharCode(Number(code))),
      );
      const pairs = question.matchPairs.flatMap(({ subquestion }, at): Reading[] =>
        subquestion.text ? [{ cells: [shown(subquestion), answers[at]!] }] : [],
      );
      return [{ cells: [stem], fault: 'prose' }, ...pairs];
    }
    default:
      return [open];
  }
}

function read(question: string): Reading[] {
  if (question.length > MAX_QUESTION_LENGTH) return [skipped('too-long')];
  if (!/[{}]/.test(masked(question))) return [skipped('prose')];
  try {
    return parse(strictForm(question) ?? '').flatMap(readingsOf);
  } catch {
    return [skipped('bad-question')];
  }
}

/** A row for each question, and for each pair of a matching one. Null if they are too many to parse. */
export function giftRows(text: string): Row[] | null {
  const questions = questionsIn(text);
  if (questions.filter(({ text }) => text.includes('{')).length > MAX_LIST_ROWS) return null;
  return questions.flatMap((row) => {
    if (row.fault) return row;
    const note = /<(img|audio|video)\b|!\[/.test(row.text) ? 'lost-media' : undefined;
    return read(row.text).map((reading): Row => ({ ...row, note, ...reading }));
  });
}

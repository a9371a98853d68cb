// Reads a cell of a word list as a person does: "der Baum, -¨e" is a Baum, "to begin, to start" two verbs.
import { lettersOf, plainLetters } from '../../text/fold';
import { singleSpaced } from '../../text/tidy';
import { gendersOf, splitArticle } from './articles';
import { alternatives, withSlashes } from './slashes';

export interface Sense {
  /** With its article. */
  text: string;
  /** In lower case; empty if there is none. */
  article: string;
  /** Without its article. */
  word: string;
}

export const BRACKETED = /[([{（][^()[\]{}（）]*[)\]}）]/g;
const LIST_MARKS = /[;؛；、，،|\n]|(?<!\d),|,(?!\d)|\s\/\s/;
/** Between meanings, where commas part the forms of one. */
const MEANING_MARKS = /[;؛；、，|\n]|\s\/\s/;
/** What a dictionary puts before each group of meanings: "n. 勇气 vt. 鼓励". */
const PART_OF_SPEECH =
  /(?<=^|[\s;；])(?:(?:n|v[it]?|adj|adv|prep|conj|pron|num|int)\.[\s&/]*)+(?=\p{L})/gu;
/** A plural ending such as -¨e, or a label such as "m." */
const GRAMMAR_NOTE = /^([-–¨"~]+\p{L}{0,5}|(m|f|n|nt|pl|sg|adj|adv|v)\.?)$/u;
/** What a dictionary puts in place of an object, and what that stands for. */
const OBJECTS: Record<string, string> = {
  ...{ sb: 'somebody', sth: 'something', etw: 'etwas', jdn: 'jemanden', jmdn: 'jemanden' },
  ...{
    jdm: 'jemandem',
    jmdm: 'jemandem',
    qn: "quelqu'un",
    qc: 'quelque chose',
    qch: 'quelque chose',
  },
};
const OBJECT = new RegExp(
  `(?<=^|[\\s/])(${Object.keys(OBJECTS).join('|')})\\.?(?=[\\s/]|$)\\/?`,
  'g',
);
/** After a word: its gender, the case that it takes, or how it sounds. */
const LABEL =
  /\s(?:(?:m|f|n|nt|pl)\.|n[mf]\.?|\+ ?(?:Akk|Dat|Gen|Nom|acc|dat|gen|inf|subj|ger)\.?|\/[^/]*[ˈˌːəɪʊɒʌɔɛɜʃʒθðŋ][^/]*\/)$/i;
/** Each begins a clause, so a comma beside it parts no meanings: "ich denke, dass". */
const CONJUNCTION =
  /^(dass|weil|wenn|ob|obwohl|if|when|because|si|quand|parce|porque|cuando|quando|perché)(?!\p{L})/iu;
const YES_OR_NO =
  /^(ja|nein|yes|no|oui|non|sí|sì), (bitte|danke|please|thank|merci|s['’]il|gracias|por favor|grazie|per favore)/i;
/** "To" and articles are part of anything longer. */
const MAX_WORDS_AFTER_ARTICLE = 4;

export const countWords = (text: string): number => text.split(' ').length;

function hasClause(text: string): boolean {
  const parts = text.split(', ');
  const clauses = parts.filter((part) => CONJUNCTION.test(part)).length;
  const isMixed = clauses > 0 && clauses < parts.length;
  return (
    (isMixed && parts.some((part) => part.includes(' ') && !CONJUNCTION.test(part))) ||
    YES_OR_NO.test(text)
  );
}

/** Told by its last sign, or by a capital that only its first part has: "Yes, please". */
export function isSentence(text: string): boolean {
  if (/[?!。？！؟]$|\p{L}{5}\.$|^[\p{Lu}\p{sc=Arabic}].* .*\p{L}\.$/u.test(text))
    return !/ (m|f|n|pl)\.$/.test(text);
  if (hasClause(text)) return true;
  const afterComma = /^\p{Lu}[^,;]*, (\p{Ll}[\p{L}']*)/u.exec(text)?.[1];
  return !!afterComma && !gendersOf(afterComma, null) && !GRAMMAR_NOTE.test(afterComma);
}

function senseOf(text: string, language: string | null): Sense {
  const isLong = countWords(text) > 1 + MAX_WORDS_AFTER_ARTICLE || isSentence(text);
  const [article, word] = isLong ? ['', text] : splitArticle(text, language);
  return { text, article, word };
}

const isNote = (part: string, language: string | null): boolean =>
  GRAMMAR_NOTE.test(part) || !!gendersOf(part, language);

const withoutNotes = (cell: string, language: string | null): string =>
  withSlashes(cell, language)
    .replace(BRACKETED, '')
    .replace(PART_OF_SPEECH, ' / ')
    .replace(/^ \/ /, '')
    .trim() || cell;

/** "Baum, der" is "der Baum". */
function withArticleFirst(text: string, language: string | null): string {
  const [, noun, article = ''] = /^([^,;\s]+), (\p{L}+)$/u.exec(text) ?? [];
  const isListed = noun && gendersOf(article, language) && !gendersOf(noun, language);
  return isListed ? `${article} ${noun}` : text;
}

/** The senses that a cell lists, at least one, without notes in brackets and on grammar. */
export function sensesOf(cell: string, language: string | null): Sense[] {
  const text = withArticleFirst(withoutNotes(cell, language), language);
  const parts = isSentence(text) ? text.split(/\s\/\s/) : text.split(LIST_MARKS);
  const senses = parts
    .map((part) => singleSpaced(part.replace(OBJECT, '')).replace(LABEL, ''))
    .filter((part, place) => part !== '' && (place === 0 || !isNote(part, language)))
    .flatMap((part) => alternatives(part, language))
    // Once more, for "er/sie ist müde/krank".
    .flatMap((part) => alternatives(part, language));
  return [...new Set(senses.length > 0 ? senses : [text])].map((sense) =>
    senseOf(singleSpaced(sense), language),
  );
}

/** Every way to write a cell's meaning: a sense, a sense with its brackets read out, or all of it. */
export function wordingsOf(cell: string, language: string | null, isLiteral = false): Sense[] {
  const slashed = withSlashes(cell, language);
  const readOut = slashed.replace(BRACKETED, (note) => note.slice(1, -1).replace(/[,;/]/g, ' '));
  const spelledOut = cell.replace(
    OBJECT,
    (whole, name: string) => OBJECTS[name] + (whole.endsWith('/') ? '/' : ''),
  );
  const senses = sensesOf(cell, language);
  const afterToBe = senses.flatMap(({ text }) => /^to be (.+)/i.exec(text)?.[1] ?? []);
  return [
    ...senses,
    ...(isLiteral ? [] : afterToBe).map((word) => ({ text: word, article: '', word })),
    ...(readOut === slashed ? [] : sensesOf(readOut, language)),
    ...(spelledOut === cell ? [] : sensesOf(spelledOut, language)),
    senseOf(singleSpaced(cell), language),
  ];
}

const GENDER_NOTE = /(?<=[\s(,/])(?:n?([mf])|(masc|fem|neut|nt?|pl))(?=\.?(\)|\/|$))/g;

/** The letters of the genders that a cell's notes name, as in "Baum m.", "Teil (m/n)" and "Hund (der)". */
export function genderNoted(cell: string, language: string | null): string {
  const article = /\((\p{L}+)\)$/u.exec(cell)?.[1];
  const letters = [...cell.matchAll(GENDER_NOTE)].map(([, letter, word]) => letter ?? word![0]);
  return letters.join('') || ((article && gendersOf(article, language)) ?? '');
}

/** A text's plural endings, and the objects that it names by their case: "-¨e", "jemandem". */
export const notesOf = (text: string): string[][] => [
  text.split(/[,(]/).flatMap((part) => /^\s*([-–¨"]+\p{L}{0,5})\)?\s*$/u.exec(part)?.[1] ?? []),
  [...text.matchAll(OBJECT)].map(([, name]) => OBJECTS[name!]!),
];

/** Each meaning of a cell, with the spellings of each form that it lists: "gehen, ging, gegangen". */
export const formsOf = (
  cell: string,
  language: string | null,
): { text: string; forms: Sense[][] }[] =>
  withArticleFirst(withoutNotes(cell, language), language)
    .split(MEANING_MARKS)
    .map(singleSpaced)
    .filter(Boolean)
    .map((text) => {
      const parts = isSentence(text) ? [text] : text.split(LIST_MARKS).map(singleSpaced);
      const forms = parts.filter((part, place) => part && (place === 0 || !isNote(part, language)));
      return { text, forms: forms.map((form) => sensesOf(form, language)) };
    });

const plain = (text: string): string => plainLetters(lettersOf(text));

/** From this many words on, a text explains a word instead of translating it. */
const DEFINITION_WORDS = 4;

/**
 * A cell without what repeats the other side of its row. Beside "le violon", "violon (m): violin"
 * is "violin", and a definition has "…" in the word's place.
 */
export function withoutEcho(cell: string, other: string, otherLanguage: string | null): string {
  // A question may have to name its answer: "Which is bigger, Earth or Mars?"
  if (!/[\s,;:=(]/.test(cell) || cell.endsWith('?')) return cell;
  const echoes = sensesOf(other, otherLanguage).map(({ word }) => word);
  const plainCell = plain(cell);
  const repeated = echoes.filter((echo) => plainCell.includes(plain(echo)));
  if (repeated.length === 0) return cell;

  const isEcho = (part: string): boolean =>
    sensesOf(part, null).every(({ word }) => repeated.some((echo) => plain(echo) === plain(word)));
  const unbracketed = cell.replace(BRACKETED, (note) => (isEcho(note.slice(1, -1)) ? '' : note));
  // Each part keeps the mark in front of it.
  const parts =
    isSentence(cell) && !cell.includes(':')
      ? [unbracketed]
      : unbracketed.split(/(?=[,;:=] | [-–—/] )(?![^(]*\))/);
  const withoutMark = (part: string): string => part.replace(/^\s*[,;:=\-–—/] /, '');
  const rest = singleSpaced(
    withoutMark(parts.filter((part) => !isEcho(withoutMark(part))).join('')),
  );
  if (countWords(rest) < DEFINITION_WORDS) return rest || cell;
  return repeated.reduce((text, echo) => {
    const literal = echo.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, 'giu'), '…');
  }, rest);
}

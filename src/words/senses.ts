// Reads a cell of a word list as a person does: "der Baum, -¨e" is a Baum, "to begin, to start" two verbs.
import { gendersOf, splitArticle } from './articles';
import { lettersOf, withoutAccents } from './spelling';

export interface Sense {
  /** With its article. */
  text: string;
  /** In lower case; empty if there is none. */
  article: string;
  /** Without its article. */
  word: string;
}

export const BRACKETED = /[([{（][^()[\]{}（）]*[)\]}）]/g;
const LIST_MARKS = /[;；、，،|\n]|(?<!\d),|,(?!\d)|\s\/\s/;
/** Between meanings, where commas part the forms of one. */
const MEANING_MARKS = /[;；、，|\n]|\s\/\s/;
/** What a dictionary puts before each group of meanings: "n. 勇气 vt. 鼓励". */
const PART_OF_SPEECH =
  /(?<=^|[\s;；])(?:(?:n|v[it]?|adj|adv|prep|conj|pron|num|int)\.[\s&/]*)+(?=\p{L})/gu;
/** A plural ending such as -¨e, or a label such as "m." */
const GRAMMAR_NOTE = /^([-–¨"~]+\p{L}{0,5}|(m|f|n|nt|pl|sg|adj|adv|v)\.?)$/u;
/** What a dictionary puts after a word, or in place of an object. */
const PLACEHOLDERS =
  /\s(m|f|n|nt|pl)\.$|(?<=^|\s)(sb|sth|etw|jdn|jdm|jmdn|jmdm|qn|qc|qch)\.?(?=[\s/]|$)\/?/g;
/** "To" and articles are part of anything longer. */
const MAX_WORDS_AFTER_ARTICLE = 4;

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const countWords = (text: string): number => text.split(' ').length;

/** Told by its last sign, or by a capital that only its first part has: "Yes, please". */
export function isSentence(text: string): boolean {
  if (/[?!。？！؟]$|\p{L}{5}\.$|^\p{Lu}.* .*\p{L}\.$/u.test(text))
    return !/ (m|f|n|pl)\.$/.test(text);
  const afterComma = /^\p{Lu}[^,;]*, (\p{Ll}[\p{L}']*)/u.exec(text)?.[1];
  return !!afterComma && !gendersOf(afterComma, null) && !GRAMMAR_NOTE.test(afterComma);
}

/** "amigo/a" is amigo and amiga, and "to begin/start" two verbs. AC/DC, km/h and 1/2 stay whole. */
function alternatives(text: string, language: string | null): string[] {
  const [, before = '', left, right, after = ''] =
    /^([^/]*\s)?(\p{L}{2,})\/(-?[\p{L}'’]+)(.*)$/u.exec(text) ?? [];
  if (!left || !right || !/\p{Ll}/u.test(left) || /^\p{L}{2}\/\p{L}$/u.test(text)) return [text];
  const isEnding = right.startsWith('-') || (left.length > 3 && /^(a|e|as|in|ne)$/.test(right));
  if (isEnding) {
    const stem = /^-?a/.test(right) ? left.replace(/os?$/, '') : left;
    return [left, stem + right.replace('-', '')].map((word) => before + word + after);
  }
  const isArticle = gendersOf(left.toLowerCase(), language) !== undefined;
  const isOneWord = isArticle || after === '' || (before === '' && !after.includes('/'));
  const swapped = isOneWord ? [before + left + after, before + right + after] : [];
  return isArticle ? swapped : [...swapped, ...text.split('/')];
}

function senseOf(text: string, language: string | null): Sense {
  const isLong = countWords(text) > 1 + MAX_WORDS_AFTER_ARTICLE || isSentence(text);
  const [article, word] = isLong ? ['', text] : splitArticle(text, language);
  return { text, article, word };
}

const isNote = (part: string, language: string | null): boolean =>
  GRAMMAR_NOTE.test(part) || !!gendersOf(part, language);

const withoutNotes = (cell: string): string =>
  cell.replace(BRACKETED, '').replace(PART_OF_SPEECH, ' / ').replace(/^ \/ /, '').trim() || cell;

/** "Baum, der" is "der Baum". */
function withArticleFirst(text: string, language: string | null): string {
  const [, noun, article = ''] = /^([^,;\s]+), (\p{L}+)$/u.exec(text) ?? [];
  const isListed = noun && gendersOf(article, language) && !gendersOf(noun, language);
  return isListed ? `${article} ${noun}` : text;
}

/** The senses that a cell lists, at least one, without notes in brackets and on grammar. */
export function sensesOf(cell: string, language: string | null): Sense[] {
  const text = withArticleFirst(withoutNotes(cell), language);
  const parts = isSentence(text) ? text.split(/\s\/\s/) : text.split(LIST_MARKS);
  const senses = parts
    .map((part) => tidy(part.replace(PLACEHOLDERS, '')))
    .filter((part, place) => part !== '' && (place === 0 || !isNote(part, language)))
    .flatMap((part) => alternatives(part, language))
    // Once more, for "el/la amigo/a".
    .flatMap((part) => alternatives(part, language));
  return [...new Set(senses.length > 0 ? senses : [text])].map((sense) =>
    senseOf(tidy(sense), language),
  );
}

/** Every way to write a cell's meaning: a sense, a sense with its brackets read out, or all of it. */
export function wordingsOf(cell: string, language: string | null): Sense[] {
  const readOut = cell.replace(BRACKETED, (note) => note.slice(1, -1).replace(/[,;/]/g, ' '));
  const senses = sensesOf(cell, language);
  const afterToBe = senses.flatMap(({ text }) => /^to be (.+)/i.exec(text)?.[1] ?? []);
  return [
    ...senses,
    ...afterToBe.map((word) => ({ text: word, article: '', word })),
    ...(readOut === cell ? [] : sensesOf(readOut, language)),
    senseOf(tidy(cell), language),
  ];
}

/** The letters of the genders that a cell's notes name, as in "Baum m." and "Teil (m/n)". */
export const genderNoted = (cell: string): string =>
  (cell.match(/(?<=[\s(,/])(m|f|nt?|pl)(?=\.?(\)|\/|$))/g) ?? []).map((note) => note[0]).join('');

/** Each meaning of a cell, with the spellings of each form that it lists: "gehen, ging, gegangen". */
export const formsOf = (
  cell: string,
  language: string | null,
): { text: string; forms: Sense[][] }[] =>
  withArticleFirst(withoutNotes(cell), language)
    .split(MEANING_MARKS)
    .map(tidy)
    .filter(Boolean)
    .map((text) => {
      const parts = isSentence(text) ? [text] : text.split(LIST_MARKS).map(tidy);
      const forms = parts.filter((part, place) => part && (place === 0 || !isNote(part, language)));
      return { text, forms: forms.map((form) => sensesOf(form, language)) };
    });

const plain = (text: string): string => withoutAccents(lettersOf(text));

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
  const rest = tidy(withoutMark(parts.filter((part) => !isEcho(withoutMark(part))).join('')));
  if (countWords(rest) < DEFINITION_WORDS) return rest || cell;
  return repeated.reduce((text, echo) => {
    const literal = echo.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, 'giu'), '…');
  }, rest);
}

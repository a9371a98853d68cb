// What a typed question needs from its deck.
import { remembered } from '../../engine';
import { lettersOf } from '../../text/fold';
import { baseLanguage, tellsGender } from '../answers/articles';
import { judgeAnswer, type Judgement, type MatchOptions } from '../answers/matching';
import { sensesOf } from '../answers/senses';
import type { PartOfSpeech } from '../word';
import { type Entry, type Family } from './entry';
import { rulesOf } from './kinds';
import { askedAlike } from './meanings';

/** Nobody can be asked to repeat a longer text letter by letter. */
const MAX_TYPED_LENGTH = 40;

/** A quiz question may make no sense without its choices. */
export const canBeTyped = ({ ownWrong, answer, word }: Entry): boolean =>
  ownWrong.length === 0 &&
  sensesOf(answer, word.to).some((sense) => sense.word.length <= MAX_TYPED_LENGTH);

const wordsIn = (text: string, language: string | null): string[] =>
  sensesOf(text, language).map(({ word }) => lettersOf(word));

const answerWords = remembered(
  ({ members }: Family) => new Set(members.flatMap(({ answer, word }) => wordsIn(answer, word.to))),
);

/** Whether leaving the article out would be a mistake, which a player must be told beforehand. */
export const needsArticle = ({ answer, word, kind }: Entry): boolean =>
  kind !== 'gap' && sensesOf(answer, word.to).every(({ article }) => tellsGender(article, word.to));

/** Any other part of speech takes no article, which is the gender `x`. */
const GENDERS_BY_PART: Partial<Record<PartOfSpeech, string>> = { noun: 'mfnp', verb: 'v' };

/** Another word of the deck is never a slip, and neither is a copy of the prompt. */
export function judgeTyped(entry: Entry, typed: string, isStrict = false): Judgement {
  const { word, family } = entry;
  const promptWords = entry.kind === 'picture' ? [] : wordsIn(entry.prompt, word.from);
  const { alsoMeant, judge } = rulesOf(entry);
  const meant = [entry, ...askedAlike(entry), ...(alsoMeant?.(entry) ?? [])];
  const options: MatchOptions = {
    language: word.to,
    isStrict,
    genders: word.part ? (GENDERS_BY_PART[word.part] ?? 'x') : undefined,
    isOtherWord: (letters) => promptWords.includes(letters) || answerWords(family).has(letters),
  };
  const answers = meant.flatMap(({ accepted }) => accepted);
  return judge?.(meant, typed, options) ?? judgeAnswer(typed, answers, options);
}

/** Whether a text that is not the answer still fits the question, as "animal" fits a dog's picture. */
export const isOtherName = (entry: Entry, typed: string): boolean =>
  (rulesOf(entry).alsoFitting?.(entry) ?? []).some(
    (other) => judgeTyped(other, typed).verdict !== 'wrong',
  );

const SPECIAL_LETTERS: Record<string, string> = {
  ar: 'ابتثجحخدذرزسشصضطظعغفقكلمنهويءآأؤإئةى',
  cs: 'áčďéěíňóřšťúůýž',
  da: 'æøå',
  de: 'äöüß',
  el: 'αάβγδεέζηήθιίκλμνξοόπρσςτυύφχψωώ',
  es: 'áéíñóúü',
  fi: 'äöå',
  fr: 'éèêàçâëîïôùûœ',
  hu: 'áéíóöőúüű',
  it: 'àèéìòù',
  no: 'æøå',
  pl: 'ąćęłńóśźż',
  pt: 'áàâãçéêíóôõú',
  ro: 'ăâîșț',
  ru: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
  sv: 'åäö',
  tr: 'çğıöşü',
  uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
};
/** More than any alphabet needs. */
const MAX_LETTERS = 60;

/**
 * The letters that an English keyboard lacks: the language's, and those of all the family's
 * answers, so that they say nothing of the one that is asked. Scripts with an input method get none.
 */
export const specialLetters = remembered(({ members }: Family): string => {
  const { to, concept } = members[0]!.word;
  const answers = concept
    ? ''
    : members
        .map(({ answer }) => answer)
        .join('')
        .normalize('NFC')
        .toLowerCase();
  const used =
    answers.match(/(?![a-z\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}])\p{L}/gu) ?? [];
  const letters = new Set([
    ...(SPECIAL_LETTERS[baseLanguage(to ?? '')] ?? ''),
    ...[...new Set(used)].sort(),
  ]);
  return [...letters].slice(0, MAX_LETTERS).join('');
});

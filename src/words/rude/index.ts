import {
  collapseDuplicatesTransformer,
  DataSet,
  englishDataset,
  parseRawPattern,
  RegExpMatcher,
  resolveConfusablesTransformer,
  resolveLeetSpeakTransformer,
  toAsciiLowerCaseTransformer,
} from 'obscenity';
import { folded, withUmlautsSpelledOut } from '../../text/fold';
import { hasListedWord } from './other-languages';
import {
  ACCENTED_NAMES,
  ENGLISH,
  FOREIGN_WORDS,
  GERMAN,
  HARMLESS,
  NAME_PARTS,
  TOO_BROAD,
} from './terms';

const terms = new DataSet<{ originalWord: string }>()
  .addAll(englishDataset)
  .removePhrasesIf(({ metadata }) => TOO_BROAD.has(metadata!.originalWord))
  .addPhrase((phrase) => {
    for (const term of [...ENGLISH, ...GERMAN]) phrase.addPattern(parseRawPattern(term));
    for (const term of [...HARMLESS, ...NAME_PARTS]) phrase.addWhitelistedTerm(term);
    return phrase;
  });

const toPlainLetters = [
  resolveConfusablesTransformer(),
  resolveLeetSpeakTransformer(),
  toAsciiLowerCaseTransformer(),
];

/** Doubling one of these makes another word (rapper, Nutte), so only the others count as one. */
const MEANINGFUL_DOUBLES = new Map([...'befgklmnopstxz'].map((letter) => [letter, 2]));

const matcher = new RegExpMatcher({
  ...terms.build(),
  blacklistMatcherTransformers: [
    ...toPlainLetters,
    collapseDuplicatesTransformer({ defaultThreshold: 1, customThresholds: MEANINGFUL_DOUBLES }),
  ],
  whitelistMatcherTransformers: toPlainLetters,
});

/** Letters, and what stands in for them in sh1t, a$$, sh!t and f*ck. */
const DISGUISED_WORD = /[\p{L}\p{So}\d@$]+(?:[!*]+[\p{L}\d@$]+)*/gu;
const PLAIN_WORD = /\p{L}+/gu;
/** Three or more lone characters, as in "f u c k", or pairs with no space between, as in "fu.ck". */
const SPACED_OUT =
  /(?<![\p{L}\d'’])(?:[\p{L}\d@$](?:[^\p{L}\d@$]+[\p{L}\d@$]){2,}|\p{L}{1,2}(?:[._-]\p{L}{1,2})+)(?![\p{L}\d'’])/gu;
/** German for "ate" and "ace", which only their spelling or a neighbour tells from the English. */
const GERMAN_ASS =
  /(?<!\p{L})(?:[Aa]ß|^Ass$|(?:[Ee]in|[Dd]as|Pik|Herz|Karo|Kreuz)[ -]Ass)(?!\p{L})/gu;
/** No disguise, though its letters look Latin: "дороги" means roads. */
const CYRILLIC_WORD = /(?<!\S)\p{Script=Cyrillic}+(?!\S)/gu;
const STRETCHED_OR_STARRED = /(.)\1{2,}|\*+/u;
/** Bounds the work for a word that is stretched in very many places. */
const MOST_GUESSES_PER_WORD = 5;

/** A stretched letter may stand for one or two, and a star for a vowel. */
function spellings(word: string, guessesLeft = MOST_GUESSES_PER_WORD): string[] {
  const found = STRETCHED_OR_STARRED.exec(word);
  if (!found || guessesLeft === 0) return [word];
  const [whole, letter] = found;
  const meanings = letter ? [letter, letter + letter] : ['i', 'u'];
  return spellings(word.slice(found.index + whole.length), guessesLeft - 1).flatMap((rest) =>
    meanings.map((meaning) => word.slice(0, found.index) + meaning + rest),
  );
}

const plain = (text: string): string =>
  folded(withUmlautsSpelledOut(text.normalize('NFD'))).replaceAll('ß', 'ss');

/** The ways to cut a text into words: as written, at digits, at capitals, and with gaps closed. */
function readings(text: string): string[][] {
  const words = (from: string, word: RegExp): string[] => from.toLowerCase().match(word) ?? [];
  const closedUp = text.replace(SPACED_OUT, (run) => run.replace(/[^\p{L}\d@$]/gu, ''));
  return [
    // A number is no disguise: 455 is a score.
    words(closedUp, DISGUISED_WORD).filter((word) => /\D/.test(word)),
    words(text, PLAIN_WORD),
    words(text.replace(/(\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, '$1 '), PLAIN_WORD),
  ];
}

/** Whether a name, guess or message is rude in any language of the interface. */
export function isRude(text: string): boolean {
  const visible = text
    .normalize('NFKC')
    .replace(/[\u064b-\u0652\u0640\p{Cf}]/gu, '')
    .replaceAll('İ', 'I')
    .replace(GERMAN_ASS, '')
    .replace(PLAIN_WORD, (word) =>
      ACCENTED_NAMES.includes(word) || FOREIGN_WORDS.includes(word.toLowerCase()) ? '' : word,
    );
  const candidates = readings(visible).map((words) =>
    words.flatMap((word) => spellings(word)).join(' '),
  );
  return [...new Set(candidates)].some(
    (candidate) =>
      hasListedWord(candidate) || matcher.hasMatch(plain(candidate.replace(CYRILLIC_WORD, ''))),
  );
}

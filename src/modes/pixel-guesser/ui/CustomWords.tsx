import type { VNode } from 'preact';
import { LANGUAGE_CODES } from '../../../text/languages';
import { commaList, language, preference, Select } from '../../../ui';
import { languageName } from '../../../ui/words/languages';
import type { LobbyProps } from '../../../kit/screens';
import { PastedList, type ListKind } from '../../../kit/prompts/ui/PastedList';
import { parseWords, wordsOfList } from '../custom-words';
import { withoutNotes } from '../matching';
import { MAX_CUSTOM_WORDS, type CustomWord, MAX_WORD_LENGTH } from '../words';
import { t } from './messages';

/** Empty until the owner chooses. */
const chosenLanguage = preference<string>('guesser-words-language', '', (code) =>
  LANGUAGE_CODES.some((known) => known === code),
);

/** That of each word's second name: the owner's, as the first is most often English. */
const secondLanguage = (): string =>
  chosenLanguage.value || (language.value === 'en' ? 'de' : language.value);

/** What will have to be guessed. */
function preview({ name, synonyms }: CustomWord): VNode {
  const written = [name.text, name.translations?.[secondLanguage()] ?? name.text, ...synonyms];
  const [text, second, ...others] = written.map(withoutNotes);
  const notes = [
    second !== text &&
      t.ownWords.inLanguage({ language: languageName(secondLanguage()), word: second! }),
    others.length > 0 && t.ownWords.also({ words: commaList(others) }),
  ].filter(Boolean);
  return (
    <>
      {text}
      {notes.length > 0 && (
        <span class="muted">
          {' '}
          (<bdi>{notes.join('; ')}</bdi>)
        </span>
      )}
    </>
  );
}

const WORDS: ListKind<CustomWord> = {
  text: preference('guesser-words', ''),
  most: MAX_CUSTOM_WORDS,
  parse: (text) => parseWords(text, secondLanguage()),
  options: (words) =>
    words.some(({ name }) => name.translations) && (
      <Select
        label={t.ownWords.secondLanguage}
        value={secondLanguage()}
        options={LANGUAGE_CODES.map((value) => ({ value, label: languageName(value) }))}
        onValue={(code) => (chosenLanguage.value = code)}
      />
    ),
  preview,
  attachment: (words) => words,
  strings: () => ({
    ...t.ownWords,
    count: (count) => t.ownWords.count({ count }),
    limits: t.ownWords.limits({ length: MAX_WORD_LENGTH }),
  }),
  ofList: ({ rows, languages }) => wordsOfList(rows, languages),
};

export const CustomWords = (props: LobbyProps): VNode => <PastedList {...props} kind={WORDS} />;

import type { VNode } from 'preact';
import { commaList, preference } from '../../../ui';
import type { LobbyProps } from '../../../kit/screens';
import { PastedList, type ListKind } from '../../../kit/prompts/ui/PastedList';
import { parseWords, wordsOfList } from '../custom-words';
import { withoutNotes } from '../matching';
import { MAX_CUSTOM_WORDS, type CustomWord, MAX_WORD_LENGTH } from '../words';
import { t } from './messages';

/** What will have to be guessed. */
function preview({ name, synonyms }: CustomWord): VNode {
  const written = [name.text, name.translations?.de ?? name.text, ...synonyms];
  const [text, german, ...others] = written.map(withoutNotes);
  const notes = [
    german !== text && t.ownWords.inGerman({ word: german! }),
    others.length > 0 && t.ownWords.also({ words: commaList(others) }),
  ].filter(Boolean);
  return (
    <>
      {text}
      {notes.length > 0 && <span class="muted"> ({notes.join('; ')})</span>}
    </>
  );
}

const WORDS: ListKind<CustomWord> = {
  text: preference('guesser-words', ''),
  most: MAX_CUSTOM_WORDS,
  parse: parseWords,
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

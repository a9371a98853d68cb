import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lists as shelf, loadLists, type WordList } from '../../../storage/lists';
import { Button, defineStrings, plural, preference } from '../../../ui';
import type { LobbyProps } from '../../../kit/screens';
import type { Gathered } from '../../../kit/prompts/lines';
import { PastedList, type ListKind } from '../../../kit/prompts/ui/PastedList';
import { parseWords, wordsOfList } from '../custom-words';
import { withoutNotes } from '../matching';
import { MAX_CUSTOM_WORDS, MAX_WORD_LENGTH, type CustomWord } from '../words';

const strings = defineStrings({
  en: {
    title: 'Your own words',
    remove: 'Remove your words',
    paste: 'Paste words, one a line or with commas between',
    example: 'pirate\nwindmill / Windmühle',
    hint: 'After a slash or a dash comes the German name. Guests never see the list.',
    use: 'Use these words',
    saved: 'Or use a saved list',
    count: (count: number) => plural(count, '# word', '# words'),
    none: 'There is no word to use.',
    limits: `A word needs a letter and at most ${MAX_WORD_LENGTH} characters.`,
    inGerman: 'German:',
    also: 'also:',
  },
  de: {
    title: 'Eigene Wörter',
    remove: 'Eigene Wörter entfernen',
    paste: 'Wörter einfügen, eins pro Zeile oder mit Kommas',
    example: 'Pirat\nwindmill / Windmühle',
    hint: 'Zweisprachig geht es mit „englisch / deutsch“. Gäste sehen die Liste nie.',
    use: 'Diese Wörter nutzen',
    saved: 'Oder eine gespeicherte Liste nutzen',
    count: (count) => plural(count, '# Wort', '# Wörter'),
    none: 'Es gibt kein brauchbares Wort.',
    limits: `Ein Wort braucht einen Buchstaben und höchstens ${MAX_WORD_LENGTH} Zeichen.`,
    inGerman: 'deutsch:',
    also: 'auch:',
  },
});

/** What will have to be guessed. */
function preview({ name, synonyms }: CustomWord): VNode {
  const t = strings();
  const written = [name.text, name.translations?.de ?? name.text, ...synonyms];
  const [text, german, ...others] = written.map(withoutNotes);
  const notes = [
    german !== text && `${t.inGerman} ${german}`,
    others.length > 0 && `${t.also} ${others.join(', ')}`,
  ].filter(Boolean);
  return (
    <>
      {text}
      {notes.length > 0 && <span class="muted"> ({notes.join('; ')})</span>}
    </>
  );
}

function SavedLists({ use }: { use(words: Gathered<CustomWord>, name: string): void }): VNode {
  const [lists, setLists] = useState<WordList[]>([]);
  useEffect(() => void loadLists(shelf.atHand).then(setLists), []);
  return (
    <>
      {lists.length > 0 && <h3>{strings().saved}</h3>}
      {lists.map(({ id, name, rows, languages }) => (
        <Button key={id} icon="book" onClick={() => use(wordsOfList(rows, languages), name)}>
          {name}
        </Button>
      ))}
    </>
  );
}

const WORDS: ListKind<CustomWord> = {
  text: preference('guesser-words', ''),
  most: MAX_CUSTOM_WORDS,
  parse: parseWords,
  preview,
  attachment: (words) => words,
  strings,
  Others: SavedLists,
};

export const CustomWords = (props: LobbyProps): VNode => <PastedList {...props} kind={WORDS} />;

import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { loadLists, type WordList } from '../../../storage/lists';
import { Badge, Button, defineStrings, Modal, plural, preference, toast } from '../../../ui';
import type { LobbyProps } from '../../screens';
import { parseWords, wordsOfList, type Gathered } from '../custom-words';
import { MAX_CUSTOM_WORDS, MAX_WORD_LENGTH } from '../words';

const strings = defineStrings({
  en: {
    title: 'Your own words',
    remove: 'Remove your words',
    paste: 'Paste words, one a line or with commas between',
    example: 'pirate\nwindmill / Windmühle',
    hint: 'After a slash comes the German name. Guests never see the list.',
    use: 'Use these words',
    saved: 'Or use a saved list',
    count: (count: number) => plural(count, '# word', '# words'),
    none: 'There is no word to use.',
    tooMany: `Up to ${MAX_CUSTOM_WORDS.toLocaleString('en')} words fit. Remove some.`,
    unusable: (count: number, first: string) =>
      `Left out: ${count}, such as “${first}”. A word needs a letter and at most ${MAX_WORD_LENGTH} characters.`,
    failed: 'The words did not reach the room. Try again.',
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
    tooMany: `Höchstens ${MAX_CUSTOM_WORDS.toLocaleString('de')} Wörter passen. Entferne einige.`,
    unusable: (count, first) =>
      `Ausgelassen: ${count}, etwa „${first}“. Ein Wort braucht einen Buchstaben und höchstens ${MAX_WORD_LENGTH} Zeichen.`,
    failed: 'Die Wörter kamen nicht im Raum an. Versuche es noch einmal.',
  },
});

/** Kept, so that the next party finds the words again. */
const pasted = preference('guesser-words', '');

const leftOut = ({ unusable }: Gathered): string | null =>
  unusable.length > 0
    ? strings().unusable(unusable.length, unusable[0]!.slice(0, MAX_WORD_LENGTH))
    : null;

function WordsDialog({ attach, onClose }: Pick<LobbyProps, 'attach'> & { onClose(): void }): VNode {
  const [lists, setLists] = useState<WordList[]>([]);
  const [error, setError] = useState<string | null>(null);
  const typed = useMemo(() => parseWords(pasted.value), [pasted.value]);
  const t = strings();
  useEffect(() => void loadLists().then(setLists), []);

  const use = async (gathered: Gathered, name?: string): Promise<void> => {
    const { words } = gathered;
    if (words.length === 0) return setError(leftOut(gathered) ?? t.none);
    if (words.length > MAX_CUSTOM_WORDS) return setError(t.tooMany);
    if (await attach({ label: name ?? t.count(words.length), data: words }))
      return setError(t.failed);
    const warning = name && leftOut(gathered);
    if (warning) toast(warning, 'warning');
    onClose();
  };
  const problem = error ?? leftOut(typed);
  return (
    <Modal title={t.title} onClose={onClose}>
      <div class="stack">
        <label class="stack">
          {t.paste}
          <textarea
            class="input clear-type guesser-paste"
            placeholder={t.example}
            value={pasted.value}
            onInput={(event) => {
              pasted.value = event.currentTarget.value;
              setError(null);
            }}
          />
        </label>
        <p class="muted">{t.hint}</p>
        {problem && (
          <p class="field-error" role="alert">
            {problem}
          </p>
        )}
        <Button variant="primary" onClick={() => use(typed)}>
          {t.use} ({typed.words.length})
        </Button>
        {lists.length > 0 && <h3>{t.saved}</h3>}
        {lists.map(({ id, name, rows }) => (
          <Button key={id} icon="book" onClick={() => use(wordsOfList(rows), name)}>
            {name}
          </Button>
        ))}
      </div>
    </Modal>
  );
}

export function CustomWords({ attachedLabel, attach }: LobbyProps): VNode {
  const [open, setOpen] = useState(false);
  const t = strings();
  return (
    <div class="row">
      <Button icon="pencil" onClick={() => setOpen(true)}>
        {t.title}
      </Button>
      {attachedLabel !== null && (
        <>
          <Badge tone="accent">{attachedLabel}</Badge>
          <Button variant="ghost" icon="trash" label={t.remove} onClick={() => attach(null)} />
        </>
      )}
      {open && <WordsDialog attach={attach} onClose={() => setOpen(false)} />}
    </div>
  );
}

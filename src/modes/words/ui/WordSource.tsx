import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { loadLists, type WordList } from '../../../storage/lists';
import { Select } from '../../../ui';
import contributorsUrl from '../../../words/data/WIKTIONARY-CREDITS.txt?url';
import { listDeck } from '../../../words/deck';
import type { LobbyProps } from '../../screens';
import { strings } from './strings';
import './source.css';

const BUILT_IN = '';
/** A list that the room has, but this device does not. */
const FOREIGN = '?';

export function useLists(): WordList[] {
  const [lists, setLists] = useState<WordList[]>([]);
  useEffect(() => void loadLists().then(setLists), []);
  return lists;
}

function ListFacts({ list }: { list: WordList }): VNode {
  const t = strings();
  const asked = useMemo(() => listDeck(list.rows).askable.length, [list]);
  return (
    <p class="muted">
      {t.listInUse(asked)} {asked < list.rows.length && t.listLeftOut(list.rows.length - asked)}
    </p>
  );
}

function Credits(): VNode {
  const t = strings();
  return (
    <details class="words-details">
      <summary>{t.credits}</summary>
      <p class="muted">{t.creditsText}</p>
      <a href={contributorsUrl} target="_blank" rel="noreferrer">
        {t.contributors}
      </a>
      <a href="https://creativecommons.org/licenses/by-sa/4.0/" target="_blank" rel="noreferrer">
        CC BY-SA 4.0
      </a>
    </details>
  );
}

interface WordSourceProps {
  lists: WordList[];
  chosen: WordList | undefined;
  foreignName?: string | null;
  onChoose(list: WordList | undefined): void;
}

/** Chooses between the built-in vocabulary and this device's lists. */
export function WordSource({ lists, chosen, foreignName, onChoose }: WordSourceProps): VNode {
  const t = strings();
  const value = chosen?.id ?? (foreignName ? FOREIGN : BUILT_IN);
  const options = [
    { value: BUILT_IN, label: t.builtIn },
    ...lists.map(({ id, name }) => ({ value: id, label: name })),
    ...(value === FOREIGN ? [{ value, label: foreignName! }] : []),
  ];
  return (
    <div class="words-source">
      <Select
        label={t.source}
        value={value}
        options={options}
        onValue={(id) => onChoose(lists.find((list) => list.id === id))}
      />
      {chosen && <ListFacts list={chosen} />}
      {lists.length === 0 && <p class="muted">{t.noLists}</p>}
      {value === BUILT_IN && <Credits />}
    </div>
  );
}

export function LobbyExtras({ attachedLabel, attach }: LobbyProps): VNode {
  const lists = useLists();
  const [chosenId, setChosenId] = useState<string>();
  // The room tells only the name, which two lists may share.
  const named = lists.filter(({ name }) => name === attachedLabel);
  return (
    <WordSource
      lists={lists}
      chosen={named.find(({ id }) => id === chosenId) ?? named[0]}
      foreignName={attachedLabel}
      onChoose={(list) => {
        setChosenId(list?.id);
        void attach(list ? { label: list.name, data: { rows: list.rows } } : null);
      }}
    />
  );
}

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { orFalse } from '../../../../../storage/database/fault';
import {
  lists as shelf,
  listToOpen,
  loadLists,
  setDirection,
  type WordList,
} from '../../../../../storage/lists';
import { storageNews } from '../../../../../storage/database/news';
import { Select } from '../../../../../ui';
import { DirectionSelect } from '../../../../../ui/words/DirectionSelect';
import contributorsUrl from '../../../../../words/data/WIKTIONARY-CREDITS.txt?url';
import type { Asking } from '../../../../../words/kind';
import type { Attachment, LobbyProps } from '../../../../../kit/screens';
import { picksOnly } from '../../model/settings';
import type * as ListNotes from './ListNotes';
import { BUILT_IN } from '.';
import { t } from '../messages';
import './source.css';

/** A list that the room has, but this device does not. */
const FOREIGN = '?';

export function Credits(): VNode {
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

interface SourceSelectProps {
  value: string;
  /** Besides the built-in vocabulary. */
  sources: { id: string; name: string }[];
  onValue(id: string): void;
}

export function SourceSelect({ value, sources, onValue }: SourceSelectProps): VNode {
  const options = [{ id: BUILT_IN, name: t.builtIn }, ...sources].map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  return <Select label={t.source} value={value} options={options} onValue={onValue} />;
}

/** Outlives the settings' dialog. */
const chosenId = signal<string | undefined>(undefined);

/** The list whose Play button, or whose class, led to this room. */
export async function takeListToOpen(): Promise<Attachment | null> {
  const id = listToOpen.value?.id;
  if (id === undefined) return null;
  listToOpen.value = null;
  chosenId.value = id;
  const list = (await loadLists(shelf.atHand)).find((other) => other.id === id);
  return list ? { label: list.name, data: list } : null;
}

export function LobbyExtras({ settings, attachedLabel, attach }: LobbyProps): VNode {
  const [lists, setLists] = useState<WordList[]>([]);
  const [hasNone, setNone] = useState(false);
  // The room tells only the name, which two lists may share.
  const named = lists.filter(({ name }) => name === attachedLabel);
  const chosen = named.find(({ id }) => id === chosenId.value) ?? named[0];
  const value = chosen?.id ?? (attachedLabel ? FOREIGN : BUILT_IN);

  /** Reads the lists anew, and gives the room the one with that id. */
  async function choose(id: string | undefined): Promise<void> {
    const all = await orFalse(loadLists());
    setNone(all && all.length === 0);
    const stored = all || (await loadLists(shelf.atHand));
    setLists(stored);
    if (id === undefined) return;
    chosenId.value = id;
    const list = stored.find((other) => other.id === id);
    await attach(list ? { label: list.name, data: list } : null);
  }
  useEffect(() => {
    void choose(listToOpen.value?.id);
    listToOpen.value = null;
  }, [storageNews.value]);
  const [notes, setNotes] = useState<typeof ListNotes>();
  // If they cannot be loaded, neither can the game, and starting it says so.
  useEffect(() => void (chosen && import('./ListNotes').then(setNotes, () => {})), [chosen]);

  return (
    <div class="words-source">
      <SourceSelect
        value={value}
        sources={value === FOREIGN ? [...lists, { id: FOREIGN, name: attachedLabel! }] : lists}
        onValue={choose}
      />
      {chosen && (
        <>
          <DirectionSelect
            list={chosen}
            onValue={(direction) =>
              setDirection(chosen.id, direction).then(() => choose(chosen.id))
            }
          />
          {notes && <notes.LeftOutRows list={chosen} picksOnly={picksOnly(settings)} />}
          {notes && <notes.AskingNotes list={chosen} ask={settings.ask as Asking} />}
        </>
      )}
      {hasNone && <p class="muted">{t.noLists}</p>}
      {value === BUILT_IN && <Credits />}
    </div>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { WordList } from '../../../storage/lists';
import { Button } from '../../../ui';
import './pasted-list.css';

interface Props {
  /** Stands over the lists, if there are any. */
  intro?: ComponentChildren;
  /** Shown if there are none. */
  empty?: ComponentChildren;
  noteOn?(list: WordList): string;
  onPick(list: WordList): void;
}

/** A button for each word list on this device. The shelf loads only now, since guests never need it. */
export function SavedLists({ intro, empty, noteOn, onPick }: Props): VNode | null {
  const [lists, setLists] = useState<WordList[]>();
  useEffect(() => {
    void import('../../../storage/lists')
      .then(({ lists: shelf, loadLists }) => loadLists(shelf.atHand))
      .then(setLists);
  }, []);
  if (!lists) return null;
  return (
    <>
      {lists.length > 0 ? intro : empty}
      {lists.map((list) => (
        <Button key={list.id} icon="book" class="saved-list" onClick={() => onPick(list)}>
          <span>
            <bdi>{list.name}</bdi>
            {noteOn && <small> {noteOn(list)}</small>}
          </span>
        </Button>
      ))}
    </>
  );
}

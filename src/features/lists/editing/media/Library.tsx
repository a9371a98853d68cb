import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CellPicture } from '../../../../kit/media/ui';
import { language, Modal, TextField } from '../../../../ui';
import { phrasebook } from '../../../../ui/phrases';
import { loadVocabulary } from '../../../../words/decks/vocabulary';
import type { WordPicture } from '../../../../words/media';
import { useLoaded } from '../../../../shell/stored-data/useLoaded';
import { libraryOf, search } from './offers';
import { t } from './messages';

const MOST_SHOWN = 200;

interface Props {
  /** Their pictures come first. */
  rowTexts: string[];
  pick(picture: WordPicture): void;
  close(): void;
}

export function Library({ rowTexts, pick, close }: Props): VNode {
  const [query, setQuery] = useState('');
  const [concepts] = useLoaded(loadVocabulary);
  const library = useMemo(
    () => libraryOf(phrasebook(), concepts ?? [], language.value),
    [concepts, language.value],
  );
  const found = search(library, query, rowTexts).slice(0, MOST_SHOWN);
  return (
    <Modal title={t.library} class="side-library" onClose={close}>
      <TextField
        label={t.search}
        type="search"
        value={query}
        onValue={setQuery}
        onEnter={() => found[0] && pick(found[0].picture)}
      />
      <div class="side-offers">
        {found.map(({ picture, label }) => (
          <button
            key={Object.values(picture).join()}
            type="button"
            aria-label={label}
            title={label}
            onClick={() => pick(picture)}
          >
            <CellPicture picture={picture} />
          </button>
        ))}
      </div>
      <p class="muted" role="status">
        {found.length === 0 && t.nothingFound}
      </p>
    </Modal>
  );
}

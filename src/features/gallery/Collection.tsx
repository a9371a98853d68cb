import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { savingStopped } from '../../storage';
import { chainShelf, galleryShelf, podiumShelf, type KeptPicture } from '../../storage/gallery';
import { Button, PixelArt } from '../../ui';
import { MASCOT } from '../../shell/page/mascot';
import { Unread } from '../../shell/stored-data/Unread';
import { wordingOf } from '../../ui/phrases';
import { ChainTile } from './Chains';
import { PictureDialog, PictureTile } from './Pictures';
import { PodiumTile } from './Podiums';
import { useShelf, type ShownShelf } from './useShelf';
import { t } from './messages';

const PAGE_SIZE = 60;
const FILTERS = ['all', 'mine', 'favourites', 'podiums', 'chains'] as const;
type Filter = (typeof FILTERS)[number];

interface Deletion {
  title: string;
  undo(): Promise<void>;
}

const passes = (filter: Filter, { mine, favourite }: KeptPicture): boolean =>
  filter === 'mine' ? mine : filter !== 'favourites' || favourite;

function UndoBar({ last, onUndo }: { last: Deletion; onUndo(): void }): VNode {
  const bar = useRef<HTMLDivElement>(null);
  // The button that was used is gone with its entry, so the keyboard needs a new place.
  useEffect(() => bar.current?.querySelector('button')?.focus(), [last]);
  return (
    <div ref={bar} class="gallery-undo" role="status">
      <p>{t.deleted({ title: last.title })}</p>
      <Button variant="brand" onClick={onUndo}>
        {t.undo}
      </Button>
    </div>
  );
}

function Empty({ filter }: { filter: Filter }): VNode {
  return (
    <div class="notice">
      <PixelArt art={MASCOT.waiting} />
      <p>{t.empty[filter]}</p>
      <a class="btn btn-primary" href="#/">
        {t.play}
      </a>
    </div>
  );
}

/** All that this device has kept. Deletions can be undone, the last first, while the page is open. */
export function Collection(): VNode | null {
  const pictures = useShelf(galleryShelf);
  const podiums = useShelf(podiumShelf);
  const chains = useShelf(chainShelf);
  const [filter, setFilter] = useState<Filter>('all');
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [opened, setOpened] = useState<string | null>(null);
  const [deletions, setDeletions] = useState<Deletion[]>([]);
  if (!pictures.contents || !podiums.contents || !chains.contents)
    return [pictures, podiums, chains].some(({ isUnread }) => isUnread) ? <Unread /> : null;

  function discard<T extends Pick<KeptPicture, 'title'>>(
    shelf: ShownShelf<T>,
    key: string,
    kept: T,
  ): void {
    setOpened(null);
    void shelf.remove(key);
    setDeletions((earlier) => [
      ...earlier,
      { title: wordingOf(kept.title), undo: () => shelf.put(key, kept) },
    ]);
  }
  const undo = (): void => {
    void deletions.at(-1)?.undo();
    setDeletions(deletions.slice(0, -1));
  };
  const open = pictures.contents.items.find(({ picture }) => picture === opened);
  const unreadable =
    pictures.contents.unreadable + podiums.contents.unreadable + chains.contents.unreadable;
  const cards = {
    podiums: podiums.contents.items.map((kept) => (
      <PodiumTile
        key={kept.matchId}
        kept={kept}
        onDelete={() => discard(podiums, kept.matchId, kept)}
      />
    )),
    chains: chains.contents.items.map((kept) => (
      <ChainTile key={kept.id} kept={kept} onDelete={() => discard(chains, kept.id, kept)} />
    )),
  };
  const showsCards = filter === 'podiums' || filter === 'chains';
  const tiles = showsCards
    ? cards[filter]
    : pictures.contents.items
        .filter((kept) => passes(filter, kept))
        .map((kept) => (
          <PictureTile key={kept.picture} kept={kept} onOpen={() => setOpened(kept.picture)} />
        ));
  return (
    <>
      <div class="gallery-filters" role="group" aria-label={t.show}>
        {FILTERS.map((name) => (
          <Button
            key={name}
            size="sm"
            aria-pressed={name === filter}
            onClick={() => setFilter(name)}
          >
            {t.filters[name]}
          </Button>
        ))}
      </div>
      {savingStopped.value && (
        <p class="banner tone-error" role="alert">
          {t.notSaved}
        </p>
      )}
      {unreadable > 0 && <p class="banner tone-warning">{t.unreadable({ count: unreadable })}</p>}
      {tiles.length === 0 && <Empty filter={filter} />}
      <div class={showsCards ? 'gallery-podiums' : 'gallery-grid'}>{tiles.slice(0, limit)}</div>
      {tiles.length > limit && (
        <Button onClick={() => setLimit(limit + PAGE_SIZE)}>
          {t.more({ count: tiles.length - limit })}
        </Button>
      )}
      {deletions.length > 0 && <UndoBar last={deletions.at(-1)!} onUndo={undo} />}
      {open && (
        <PictureDialog
          kept={open}
          onFavourite={(favourite) => pictures.put(open.picture, { ...open, favourite })}
          onDelete={() => discard(pictures, open.picture, open)}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}

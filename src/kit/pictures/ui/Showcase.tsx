import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatId, Phrase } from '../../../engine';
import type { Picture } from '../../../pixels/picture';
import { Button, classes, defineStrings, Modal, nameOf, PlayerName } from '../../../ui';
import { HidePictureButton, PlayerPicture, usePages, type Person } from '../../../ui';
import { wordingOf } from '../../../ui/phrases';
import { FavouriteButton } from './FavouriteButton';
import './showcase.css';

const strings = defineStrings({
  en: { gallery: 'Gallery', hide: 'Hide for everyone', show: 'Show to everyone' },
  de: { gallery: 'Galerie', hide: 'Für alle ausblenden', show: 'Allen zeigen' },
});

export interface ShowcaseItem {
  id: number;
  seat: SeatId;
  /** Null if the owner has hidden it. */
  picture: Picture | null;
  title: Phrase;
  caption: string;
  place?: number;
  /** Shown when the picture is opened. */
  details?: ComponentChildren;
}

export interface ShowcaseProps {
  items: readonly ShowcaseItem[];
  me: SeatId | null;
  player(id: SeatId): Person;
  /** Given for the room's owner alone. */
  onHide?(id: number, hidden: boolean): void;
}

/** The name and icon of a `Showcase` as the extra of the results. */
export const galleryTab = (): { name: string; icon: 'picture' } => ({
  name: strings().gallery,
  icon: 'picture',
});

/** A match's pictures. Each opens large, to be kept or hidden. It scrolls inside itself. */
export function Showcase({ items, me, player, onHide }: ShowcaseProps): VNode {
  const [openId, setOpenId] = useState<number | null>(null);
  const open = items.find(({ id }) => id === openId);
  const list = usePages<HTMLUListElement>(items.length);
  const t = strings();
  return (
    <>
      <ul ref={list} class="showcase" aria-label={t.gallery}>
        {items.map(({ id, seat, picture, caption, place }) => (
          <li key={id} class={classes(seat === me && 'showcase-mine')}>
            <button type="button" onClick={() => setOpenId(id)}>
              {place && <b class={`showcase-place place-${place}`}>{place}</b>}
              <PlayerPicture picture={picture} seat={seat} />
              <PlayerName player={player(seat)} />
              <span class="showcase-caption">{caption}</span>
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <Modal title={wordingOf(open.title)} onClose={() => setOpenId(null)}>
          <div class="showcase-open">
            <PlayerPicture picture={open.picture} seat={open.seat} label={wordingOf(open.title)} />
            <div class="stack">
              <PlayerName player={player(open.seat)} you={open.seat === me} avatar />
              {open.details}
              <div class="row">
                {open.picture && (
                  <>
                    <FavouriteButton
                      picture={open.picture}
                      title={open.title}
                      author={nameOf(player(open.seat))}
                    />
                    {!onHide && <HidePictureButton picture={open.picture} />}
                  </>
                )}
                {onHide && (
                  <Button size="sm" onClick={() => onHide(open.id, open.picture !== null)}>
                    {open.picture ? t.hide : t.show}
                  </Button>
                )}
              </div>
            </div>
          </div>
        </Modal>
      )}
    </>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Phrase, SeatId } from '../../../engine';
import type { Picture } from '../../../pixels/picture';
import { classes, Modal, nameOf, PlayerName, PlayerPicture } from '../../../ui';
import { useGradually, usePages } from '../../../ui';
import { wordingOf } from '../../../ui/phrases';
import { HideButton, type HidingScreen } from '../../hiding/ui';
import type { ScreenProps } from '../../screens';
import { FavouriteButton } from './FavouriteButton';
import { t } from './messages';
import './showcase.css';

export interface ShowcaseItem {
  /** The id by which the owner hides it. */
  id: number;
  seat: SeatId;
  /** Null if the owner has hidden it. */
  picture: Picture | null;
  title: Phrase;
  /** Left out, the title. */
  caption?: string;
  place?: number;
  /** Shown when the picture is opened. */
  details?: ComponentChildren;
  /** Controls under its tile. */
  footer?: ComponentChildren;
}

export interface ShowcaseProps {
  items: readonly ShowcaseItem[];
  screen: HidingScreen & Pick<ScreenProps, 'me' | 'player'>;
  /** The rules cannot hide these pictures, so the owner too hides them on their device alone. */
  isFinal?: boolean;
}

/** A match's pictures. Each opens large, to be kept or hidden. It scrolls inside itself. */
export function Showcase({ items, screen, isFinal }: ShowcaseProps): VNode {
  const { me, player } = screen;
  const [openId, setOpenId] = useState<number | null>(null);
  const open = items.find(({ id }) => id === openId);
  const drawn = useGradually(items);
  const list = usePages<HTMLUListElement>(drawn.length);
  return (
    <>
      <ul ref={list} class="showcase long-list" aria-label={t.gallery}>
        {drawn.map(({ id, seat, picture, title, caption = wordingOf(title), place, footer }) => (
          <li key={id} class={classes(seat === me && 'showcase-mine')}>
            <button type="button" onClick={() => setOpenId(id)}>
              {place && <b class={`showcase-place place-${place}`}>{place}</b>}
              <PlayerPicture picture={picture} seat={seat} />
              <PlayerName player={player(seat)} />
              <span class="showcase-caption">{caption}</span>
            </button>
            {footer}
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
                  <FavouriteButton
                    picture={open.picture}
                    title={open.title}
                    author={nameOf(player(open.seat))}
                  />
                )}
                <HideButton
                  screen={{ ...screen, isOwner: screen.isOwner && !isFinal }}
                  kind="picture"
                  id={open.id}
                  hidden={open.picture === null}
                  picture={open.picture}
                  isWorded
                />
              </div>
            </div>
          </div>
        </Modal>
      )}
    </>
  );
}

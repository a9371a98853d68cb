import type { VNode } from 'preact';
import type { SeatId, Phrase } from '../../../engine';
import type { Picture } from '../../../pixels/picture';
import { isValidPicture } from '../../../pixels/submission';
import { nameOf } from '../../../ui';
import type { ScreenProps } from '../../screens';
import { FavouriteButton } from '../../pictures/ui/FavouriteButton';
import type { HideAction } from '../../hiding';
import { HideButton } from '../../hiding/ui';

export interface PictureActionsProps {
  screen: Pick<ScreenProps<unknown, HideAction>, 'me' | 'isOwner' | 'tv' | 'player' | 'send'>;
  picture: Picture | null;
  title: Phrase;
  /** Null for a library sprite. */
  author: SeatId | null;
}

/** Favourite and hide. The owner hides a picture for everyone, anybody else for themselves. */
export function PictureActions({
  screen,
  picture,
  title,
  author,
}: PictureActionsProps): VNode | null {
  const { me, tv, player } = screen;
  if (tv) return null;
  const isByOther = picture !== null && author !== null && author !== me;
  return (
    <div class="copy-actions">
      {picture !== null && isValidPicture(picture) && (
        <FavouriteButton
          picture={picture}
          title={title}
          author={isByOther ? nameOf(player(author)) : undefined}
        />
      )}
      {isByOther && (
        <HideButton screen={screen} kind="picture" id={author} hidden={false} picture={picture} />
      )}
    </div>
  );
}

import type { VNode } from 'preact';
import { dateOf, pictureImage } from '../../kit/pictures/ui';
import type { KeptPicture } from '../../storage/gallery';
import { Button, Icon, Modal, PixelArt, dottedList } from '../../ui';
import { wordingOf } from '../../ui/phrases';
import { ImageButtons, LinkButton } from './ShareButtons';
import { t } from './messages';

export function PictureTile({ kept, onOpen }: { kept: KeptPicture; onOpen(): void }): VNode {
  return (
    <button type="button" class="gallery-tile" onClick={onOpen}>
      <PixelArt board art={kept.picture} />
      <strong>{wordingOf(kept.title)}</strong>
      <span>
        {dateOf(kept.keptAt)}
        {kept.favourite && <Icon name="heart" label={t.favourite} />}
      </span>
    </button>
  );
}

interface PictureDialogProps {
  kept: KeptPicture;
  onFavourite(favourite: boolean): void;
  onDelete(): void;
  onClose(): void;
}

export function PictureDialog({ kept, onFavourite, onDelete, onClose }: PictureDialogProps): VNode {
  const { picture, mine, author, favourite } = kept;
  const title = wordingOf(kept.title);
  const credit = mine ? t.byYou : author && t.by({ name: author });
  return (
    <Modal title={title} onClose={onClose} class="gallery-dialog">
      <div class="gallery-detail">
        <PixelArt board art={picture} label={title} />
        <div class="gallery-actions">
          <p class="muted">{dottedList([credit, dateOf(kept.keptAt)])}</p>
          <ImageButtons image={() => pictureImage(picture, title)} />
          <LinkButton picture={picture} title={title} />
          <Button icon="heart" aria-pressed={favourite} onClick={() => onFavourite(!favourite)}>
            {t.favourite}
          </Button>
          <Button variant="danger" icon="trash" onClick={onDelete}>
            {t.delete}
          </Button>
        </div>
      </div>
    </Modal>
  );
}

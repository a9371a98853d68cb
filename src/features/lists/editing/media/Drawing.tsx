import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { emptyPicture, LARGE_SIDE, paintedCount } from '../../../../pixels/picture';
import { Button, Modal } from '../../../../ui';
import { Editor } from '../../../../ui/drawing';
import type { WordPicture } from '../../../../words/media';
import { t as common } from '../../../../shell/page/messages';
import { t } from './messages';

interface Props {
  /** A drawing or a sprite is drawn on. */
  picture: WordPicture | undefined;
  pick(picture: WordPicture): void;
  close(): void;
}

/** Only "Cancel" throws a drawing away: Back and a tap beside the dialog keep it. */
export function Drawing({ picture, pick, close }: Props): VNode {
  const [pixels, setPixels] = useState(
    picture?.kind === 'pixels' ? picture.pixels : emptyPicture(LARGE_SIDE),
  );
  const isDrawn = paintedCount(pixels) > 0;
  const keep = (): void => (isDrawn ? pick({ kind: 'pixels', pixels }) : close());
  return (
    <Modal title={t.draw} class="modal-full" onClose={keep}>
      <Editor
        picture={pixels}
        onChange={setPixels}
        footer={
          <div class="button-row">
            <Button onClick={close}>{common.cancel}</Button>
            <Button variant="primary" icon="check" disabled={!isDrawn} onClick={keep}>
              {t.use}
            </Button>
          </div>
        }
      />
    </Modal>
  );
}

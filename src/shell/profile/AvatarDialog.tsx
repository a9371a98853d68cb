import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MIN_PAINTED, paintedCount } from '../../pixels/picture';
import type { Profile } from '../../room';
import { Button, faceOf, Modal } from '../../ui';
import { Editor } from '../../ui/drawing';
import { t } from './messages';

export interface AvatarDialogProps {
  title: string;
  face: Profile;
  /** Null goes back to the generated face. */
  onAvatar(avatar: string | null): void;
  onClose(): void;
}

/** However it is closed, what was drawn is kept. */
export function AvatarDialog({ title, face, onAvatar, onClose }: AvatarDialogProps): VNode {
  const [picture, setPicture] = useState(() => faceOf(face));
  const isFace = paintedCount(picture) >= MIN_PAINTED;
  const keep = (): void => {
    if (isFace && picture !== faceOf(face)) onAvatar(picture);
    onClose();
  };
  const drop = (): void => {
    onAvatar(null);
    onClose();
  };
  return (
    <Modal title={title} class="modal-full" onClose={keep}>
      <Editor
        picture={picture}
        onChange={setPicture}
        footer={
          <div class="button-row">
            {face.avatar && (
              <Button size="sm" onClick={drop}>
                {t.generated}
              </Button>
            )}
            <Button variant="primary" icon="check" disabled={!isFace} onClick={keep}>
              {t.use}
            </Button>
          </div>
        }
      />
    </Modal>
  );
}

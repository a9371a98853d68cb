import type { VNode } from 'preact';
import { art } from '../../pixels/art';
import { PICTURE_PATTERN } from '../../pixels/picture';
import { Modal, preference } from '../../ui';
import { Editor } from '../../ui/drawing';
import { t } from './messages';

const INVITATION = art('........ .RR..RR. RWIRRRRR RIRRRRRR RRRRRRRR .RRRRRR. ..RRRR.. ...RR...');

const doodle = preference(
  'doodle',
  INVITATION,
  (value) => typeof value === 'string' && PICTURE_PATTERN.test(value),
);

/** The editor with no game around it, to try it out. */
export const Doodle = ({ onClose }: { onClose(): void }): VNode => (
  <Modal title={t.doodle} class="modal-full" onClose={onClose}>
    <Editor picture={doodle.value} onChange={(picture) => (doodle.value = picture)} />
  </Modal>
);

import type { VNode } from 'preact';
import { Modal } from '../../ui';
import { ModeTile } from '../modes/ModeTile';
import { multiplayerCards } from '../modes/modes';
import { t } from './messages';

export interface ModePickerProps {
  current?: string;
  /** Why that mode cannot be played here, if it cannot. */
  noteOn?(mode: string): string | null;
  onPick(mode: string): void;
  onClose(): void;
}

export const ModePicker = ({ current, noteOn, onPick, onClose }: ModePickerProps): VNode => (
  <Modal title={t.chooseGame} class="modal-wide" onClose={onClose}>
    <div class="mode-grid">
      {multiplayerCards().map((card) => (
        <button
          key={card.id}
          class="mode-tile"
          aria-current={card.id === current}
          onClick={() => {
            onClose();
            onPick(card.id);
          }}
        >
          <ModeTile card={card} note={noteOn?.(card.id)} />
        </button>
      ))}
    </div>
  </Modal>
);

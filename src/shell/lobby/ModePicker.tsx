import type { VNode } from 'preact';
import type { SettingValues } from '../../engine';
import { Modal } from '../../ui';
import { funniestFirst, type Game } from '../modes/families';
import { FamilyList, type FamilyListProps } from '../modes/FamilyList';
import { multiplayerCards } from '../modes/modes';
import { t } from './messages';

export interface ModePickerProps extends Pick<FamilyListProps, 'isCurrent' | 'noteOn'> {
  /** Left out, the modes for several, without their variants. */
  games?: Game[];
  /** `settings` come with a variant. */
  onPick(mode: string, settings?: SettingValues): void;
  onClose(): void;
}

export const ModePicker = ({ games, onPick, onClose, ...rest }: ModePickerProps): VNode => (
  <Modal title={t.chooseGame} class="modal-wide" onClose={onClose}>
    <FamilyList
      {...rest}
      games={games ?? funniestFirst(multiplayerCards())}
      onPick={({ id, settings }) => {
        onClose();
        onPick(id, settings);
      }}
    />
  </Modal>
);

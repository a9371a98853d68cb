import type { VNode } from 'preact';
import { Button, Modal } from '../../ui';
import { t } from './messages';

export interface ConfirmProps {
  question: string;
  warning: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

export const Confirm = ({ question, warning, action, onConfirm, onClose }: ConfirmProps): VNode => (
  <Modal title={question} onClose={onClose}>
    <p>{warning}</p>
    <div class="button-row">
      <Button onClick={onClose}>{t.cancel}</Button>
      <Button
        variant="danger"
        onClick={() => {
          onClose();
          onConfirm();
        }}
      >
        {action}
      </Button>
    </div>
  </Modal>
);

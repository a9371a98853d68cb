import type { VNode } from 'preact';
import { Button, Modal } from '../../ui';
import { common } from './strings';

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
      <Button onClick={onClose}>{common().cancel}</Button>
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

import type { VNode } from 'preact';
import { Button, Modal } from '../../ui';
import { t } from './messages';

/** Asked before a new match replaces an unfinished one. */
export const GiveUpQuestion = ({ onAnswer }: { onAnswer(isAnew: boolean): void }): VNode => (
  <Modal title={t.giveUpQuestion} onClose={() => onAnswer(false)}>
    <p>{t.giveUpWarning}</p>
    <div class="button-row">
      <Button variant="primary" onClick={() => onAnswer(false)}>
        {t.carryOn}
      </Button>
      <Button variant="danger" onClick={() => onAnswer(true)}>
        {t.startAnew}
      </Button>
    </div>
  </Modal>
);

import type { VNode } from 'preact';
import { Button, chosenLanguage, LANGUAGE_CODES, LANGUAGES, Modal } from '../../ui';
import { t } from './messages';
import './languages.css';

export const Languages = ({ onClose }: { onClose(): void }): VNode => (
  <Modal title={t.language} onClose={onClose}>
    <div class="languages">
      {LANGUAGE_CODES.map((code) => {
        const isChosen = code === chosenLanguage.value;
        return (
          <Button
            key={code}
            lang={code}
            variant={isChosen ? 'primary' : 'secondary'}
            icon={isChosen ? 'check' : undefined}
            aria-pressed={isChosen}
            onClick={() => {
              chosenLanguage.value = code;
              onClose();
            }}
          >
            {LANGUAGES[code].name}
          </Button>
        );
      })}
    </div>
    <p class="small">{t.modelWritten}</p>
  </Modal>
);

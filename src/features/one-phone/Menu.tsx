import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t as matchText } from '../../shell/match/messages';
import { Confirm, type ConfirmProps } from '../../shell/page/Confirm';
import { Button, Modal, nameOf } from '../../ui';
import type { Sitting } from './sitting';
import type { Change } from './usePhone';
import { t } from './messages';

type Question = Omit<ConfirmProps, 'onClose'>;

interface MenuProps {
  sitting: Sitting;
  change: Change;
  onGiveUp(): void;
  onClose(): void;
}

/** The pause screen. The game lies behind its curtain meanwhile. */
export function Menu({ sitting, change, onGiveUp, onClose }: MenuProps): VNode {
  const { phone, player, loaded } = sitting;
  const [question, setQuestion] = useState<Question | null>(null);
  if (question) return <Confirm {...question} onClose={onClose} />;
  const name = phone.holder === null ? null : nameOf(player(phone.holder));
  const choices: (Question | false | undefined)[] = [
    name !== null && {
      action: t.skipTurn({ name }),
      question: t.skipQuestion({ name }),
      warning: t.skipWarning,
      onConfirm: () => change(() => phone.goOn()),
    },
    loaded.mode.finish && {
      action: matchText.finish,
      question: matchText.finishQuestion,
      warning: matchText.finishWarning,
      onConfirm: () => change(() => phone.finish()),
    },
    { action: t.giveUp, question: t.giveUpQuestion, warning: t.giveUpWarning, onConfirm: onGiveUp },
  ];
  return (
    <Modal title={matchText.paused} onClose={onClose}>
      <Button variant="primary" icon="play" onClick={onClose}>
        {matchText.resume}
      </Button>
      {choices.map(
        (choice) => choice && <Button onClick={() => setQuestion(choice)}>{choice.action}</Button>,
      )}
    </Modal>
  );
}

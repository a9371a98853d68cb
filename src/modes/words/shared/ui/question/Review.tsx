import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { addAnswer, lacking } from '../../../../../storage/further-answers';
import { lists, loadLists, type WordList } from '../../../../../storage/lists';
import { Button, Modal } from '../../../../../ui';
import { GivenAnswers } from '../../../../../ui/words/GivenAnswers';
import { inLanguage } from '../../../../../ui/words/inLanguage';
import { isTyped } from '../../../../../words/decks/entry';
import type { Props } from '../parts/contract';
import { t } from '../messages';

function Answers({ view, send }: Props): VNode {
  const { word, answers } = view.reveal!.review!;
  const [stored, setStored] = useState<WordList[]>([]);
  const read = (): void => void loadLists(lists.atHand).then(setStored);
  useEffect(read, []);
  return (
    <GivenAnswers
      answers={answers}
      lang={view.question!.to}
      onRule={(text, isRight) => send({ type: 'rule', text, isRight })}
      mayAdd={(text) => lacking(stored, word, text).length > 0}
      onAdd={(text) => addAnswer(word, text).finally(read)}
    />
  );
}

/** Lets the teacher accept or reject answers at a reveal. What pupils typed reaches the projector only on request. */
export function Review(props: Props): VNode | null {
  const { view, send } = props;
  const [isOpen, setOpen] = useState(false);
  const { prompt, from, to } = view.question!;
  if (view.reveal!.review!.answers.length === 0) return null;
  function open(): void {
    setOpen(true);
    void send({ type: 'hold' });
  }
  return (
    <>
      <Button
        variant={isTyped(view.question!) ? 'secondary' : 'ghost'}
        icon="pencil"
        onClick={open}
      >
        {t.review}
      </Button>
      {isOpen && (
        <Modal
          title={[
            prompt && [inLanguage(from)(prompt), ': '],
            inLanguage(to)(view.solution!.answer),
          ]}
          onClose={() => setOpen(false)}
        >
          <p class="muted">{t.reviewHint}</p>
          <Answers {...props} />
        </Modal>
      )}
    </>
  );
}

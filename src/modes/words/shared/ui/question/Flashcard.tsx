import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, playSound } from '../../../../../ui';
import type { Solution } from '../../model/solution';
import { useKey, useMainKey } from '../parts/helpers';
import { Answer } from './Spelled';
import { t } from '../messages';
import './typing.css';

interface Props {
  solution: Solution;
  lang: string | null;
  onSeen(knew: boolean): void;
}

/** The back of a word's card, to be turned over. Give each card a key of its own. */
export function Flashcard({ solution, lang, onSeen }: Props): VNode {
  const [side, setSide] = useState<'hidden' | 'shown' | 'done'>('hidden');
  function turn(): void {
    if (side !== 'hidden') return;
    setSide('shown');
    playSound('reveal');
  }
  function see(knew: boolean): void {
    if (side !== 'shown') return;
    setSide('done');
    onSeen(knew);
  }
  useMainKey(turn);
  useKey(({ key }) => void ((key === '1' || key === '2') && see(key === '2')));
  return (
    <div class="words-flashcard">
      <div class="words-flashcard-back" aria-live="polite">
        {side === 'hidden' ? (
          <button type="button" onClick={turn}>
            {t.turnOver}
          </button>
        ) : (
          <Answer solution={solution} lang={lang} silent={false} />
        )}
      </div>
      <Button variant="action" disabled={side !== 'shown'} onClick={() => see(false)}>
        {t.didNotKnow}
      </Button>
      <Button variant="primary" disabled={side !== 'shown'} onClick={() => see(true)}>
        {t.knewIt}
      </Button>
    </div>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Modal } from '../../../../ui';
import type { MissedWord } from '../model/view';
import { Flashcard } from './question/Flashcard';
import { Prompt } from './question/WordCard';
import { t } from './messages';

/** Flashcards over a party game's results, since a solo game would take the player out of the room. */
export function Practice({ words, onClose }: { words: MissedWord[]; onClose(): void }): VNode {
  const [{ pile, turns }, setState] = useState({ pile: words, turns: 0 });
  const [word, ...rest] = pile as [MissedWord, ...MissedWord[]];
  function see(knew: boolean): void {
    if (knew && rest.length === 0) onClose();
    else setState({ pile: knew ? rest : [...rest, word], turns: turns + 1 });
  }
  return (
    <Modal title={t.cardsLeft({ cards: pile.length })} class="words-practice" onClose={onClose}>
      <Prompt
        key={turns}
        cue={word.cue}
        lang={word.from}
        answerLang={word.to}
        solution={null}
        speaker="on-request"
      />
      <Flashcard key={`back ${turns}`} solution={word.solution} lang={word.to} onSeen={see} />
    </Modal>
  );
}

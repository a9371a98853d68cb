import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Modal } from '../../../ui';
import { navigate } from '../../../shell/address/route';
import { allGames, type Game } from '../../../shell/modes/families';
import { FamilyList } from '../../../shell/modes/FamilyList';
import { gameAddress } from '../../../shell/modes/variants';
import { t } from './messages';

/** Each stands for the head counts from its first number to its second. */
const HEAD_COUNTS = { '2': [2, 2], '3–4': [3, 4], '5–8': [5, 8], '9+': [9, 12] } as const;
type HeadCount = keyof typeof HEAD_COUNTS;

function suits({ seats }: Game, count: HeadCount | null): boolean {
  if (count === null) return seats.max > 1;
  const [fewest, most] = HEAD_COUNTS[count];
  return seats.min <= fewest && most <= seats.max;
}

/** Picks the game that a new room opens with. */
export function HostDialog({ onClose }: { onClose(): void }): VNode {
  const [count, setCount] = useState<HeadCount | null>(null);
  return (
    <Modal title={t.chooseGame} class="modal-wide host-dialog" onClose={onClose}>
      <p id="head-count">{t.howMany}</p>
      <div class="chips" role="group" aria-labelledby="head-count">
        {[null, ...(Object.keys(HEAD_COUNTS) as HeadCount[])].map((option) => (
          <Button key={option} aria-pressed={option === count} onClick={() => setCount(option)}>
            {option ?? t.any}
          </Button>
        ))}
      </div>
      <FamilyList
        games={allGames().filter((game) => suits(game, count))}
        onPick={(game) => navigate(gameAddress('new', game))}
      />
    </Modal>
  );
}

import { useState } from 'preact/hooks';
import { playSound } from '../../../ui';
import type { ScreenProps } from '../../screens';
import type { VoteAction } from '..';

interface Voting {
  choice: number | null;
  /** This device may vote, and has not yet. */
  isOpen: boolean;
  vote(entry: number): Promise<void>;
}

/** A vote shows at once. Spectators share one view, so only their own device knows theirs. */
export function useVote({
  view,
  tv,
  send,
}: ScreenProps<{ choice: number | null; mayVote: boolean }, VoteAction>): Voting {
  const [tapped, setTapped] = useState<number | null>(null);
  const choice = view.choice ?? tapped;
  const vote = async (entry: number): Promise<void> => {
    setTapped(entry);
    playSound('submit');
    if (await send({ type: 'vote', entry })) setTapped(null);
  };
  return { choice, isOpen: view.mayVote && !tv && choice === null, vote };
}

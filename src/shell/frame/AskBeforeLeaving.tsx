import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lazy } from '../page/lazy';
import { visit } from '../visit/visit';
import { costsSeat } from '../session/begin-visit';

const LeaveQuestion = lazy(async () => (await import('./in-match')).LeaveQuestion);

/** Holds back a page that would open another game, while that would cost the player a score. */
export function AskBeforeLeaving({ children }: { children: ComponentChildren }): VNode {
  const [atStake, setAtStake] = useState(() => (costsSeat(visit.peek()) ? visit.peek() : null));
  if (!atStake) return <>{children}</>;
  return <LeaveQuestion atStake={atStake} onLeave={() => setAtStake(null)} />;
}

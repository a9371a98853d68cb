import type { ComponentChildren, VNode } from 'preact';
import type { Progress, Timed } from '../schema';
import { GuessTheSprite } from './GuessTheSprite';
import { t } from './messages';
import { PhaseHead } from './parts';

interface WaitingProps {
  screen: { matchId: string; view: Timed & Progress; now(): number };
  heading: string;
  /** How far everyone is. */
  children: ComponentChildren;
}

/** For the big screen, spectators and those who are done, while others draw or write. */
export function Waiting({ screen, heading, children }: WaitingProps): VNode {
  const { matchId, view, now } = screen;
  return (
    <>
      <PhaseHead screen={screen} timer="quiet">
        {heading}
      </PhaseHead>
      <div class="phase-waiting">
        {children}
        <GuessTheSprite matchId={matchId} startsAt={view.startsAt} now={now} />
      </div>
      <p class="phase-foot">{t.done({ done: view.done.length, all: view.asked.length })}</p>
    </>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { Timer } from '../../../ui';
import { Riddle } from './Riddle';
import { strings } from './strings';

interface WaitingProps {
  screen: { matchId: string; view: { startsAt: number; endsAt: number }; now(): number };
  heading: string;
  done: number;
  all: number;
  /** How far everyone is. */
  children: ComponentChildren;
}

/** For the big screen, spectators and those who are done, while others draw or write. */
export function Waiting({ screen, heading, done, all, children }: WaitingProps): VNode {
  const { matchId, view, now } = screen;
  return (
    <>
      <div class="scene-head">
        <h2>{heading}</h2>
        <Timer endsAt={view.endsAt} now={now} totalMs={view.endsAt - view.startsAt} quiet />
      </div>
      <div class="scene-waiting">
        {children}
        <Riddle matchId={matchId} startsAt={view.startsAt} now={now} />
      </div>
      <p class="scene-foot">{strings().done(done, all)}</p>
    </>
  );
}

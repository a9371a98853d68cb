// First, so that the other sheets refine it.
import './stage.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Confetti } from '../../../ui';
import { isLesson, isTaught } from './coach';
import { Duel } from './Duel';
import { Picks } from './Picks';
import type { Props } from './props';
import { WheelsResults } from './Results';
import { Stage } from './Stage';
import { Verdict } from './Verdict';

export function Screen(props: Props): VNode {
  const { board, game, outcome, own } = props.view;
  const winner = outcome?.winner ?? null;
  const isPlayedOut = outcome?.by === 'crown' || outcome?.by === 'limit';
  useEffect(() => {
    if (isPlayedOut && isLesson(props.view)) isTaught.value = true;
  }, [isPlayedOut]);
  if (outcome && props.result) return <WheelsResults {...props} outcome={outcome} />;
  return (
    <>
      <Stage>
        {board && <Duel key={game} {...props} start={board} />}
        {!board && !outcome && <Picks key={game} {...props} />}
        {!board && outcome && (
          <div class="wheels-unplayed">
            <Verdict {...props} outcome={outcome} />
          </div>
        )}
      </Stage>
      {winner !== null && (!own || own.side === winner) && <Confetti />}
    </>
  );
}

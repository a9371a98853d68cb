// First, so that the other sheets refine it.
import './stage.css';
import type { VNode } from 'preact';
import { Confetti } from '../../../ui';
import { Duel } from './Duel';
import { Picks } from './Picks';
import type { Props } from './props';
import { Results } from './Results';
import { Stage } from './Stage';

export function Screen(props: Props): VNode {
  const { board, game, outcome, own } = props.view;
  const winner = outcome?.winner ?? null;
  return (
    <>
      <Stage>
        {board && <Duel key={game} {...props} start={board} />}
        {!board && !outcome && <Picks key={game} {...props} />}
        {!board && outcome && (
          <div class="wheels-unplayed">
            <Results {...props} outcome={outcome} />
          </div>
        )}
      </Stage>
      {winner !== null && (!own || own.side === winner) && <Confetti />}
    </>
  );
}

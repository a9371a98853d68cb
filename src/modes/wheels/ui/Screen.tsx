// First, so that the other sheets refine it.
import './stage.css';
import type { VNode } from 'preact';
import { Confetti } from '../../../ui';
import { Duel } from './Duel';
import { Picks } from './Picks';
import type { Props } from './props';
import { Stage } from './Stage';

export function Screen(props: Props): VNode {
  const { board, game, outcome, own } = props.view;
  const winner = outcome?.winner ?? null;
  return (
    <>
      <Stage>
        {board ? <Duel key={game} {...props} start={board} /> : <Picks key={game} {...props} />}
      </Stage>
      {winner !== null && (!own || own.side === winner) && <Confetti />}
    </>
  );
}

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { addressed } from '../../../engine/tables';
import { Announcement, playSound } from '../../../ui';
import type { DuelView } from '../state';
import { presentRound, verdictOn, type Props } from './wording';

/** One duel on its own game's screen. Give it the table's id as its key, and nothing of its phase. */
export function Table({ shown, ...props }: Props & { shown: DuelView }): VNode {
  const { duel, view, me, send, matchId, ...rest } = props;
  const { table, isDecided } = shown;
  const pairing = presentRound(view)[shown.pairing]!;
  const isMine = me !== null && pairing.sides.includes(me);
  const seat = isMine && !isDecided ? me : null;
  useEffect(() => void (isDecided && playSound('reveal')), [isDecided]);
  return (
    <div class="cup-table" data-table-phase={table.view.phase}>
      <div class="cup-stage">
        <duel.Screen
          {...rest}
          view={table.view}
          me={seat}
          matchId={`${matchId}/${table.id}`}
          send={(action) => {
            const type = view.ownerActions.includes(action.type) ? 'direct' : 'play';
            return send({ type, ...addressed(table, action) });
          }}
        />
      </div>
      <Announcement>
        {isDecided ? verdictOn(props, pairing) : duel.announce(table.view, seat)}
      </Announcement>
    </div>
  );
}

import type { VNode } from 'preact';
import { Avatar, Icon, nameOf, PlayerName } from '../../../../ui';
import { isMiss, MARKS } from '../../shared/model/marks';
import { isStillIn } from '../../shared/steps/bot';
import { eliminationCard } from '../../cards';
import { MAX_STALEMATES, type EliminationView } from '../rules';
import { defineScreens } from '../../shared/ui/define';
import { isRoomy, markOf } from '../../shared/ui/parts/helpers';
import type { Props } from '../../shared/ui/parts/contract';
import { CHOICES_ART, CROSS_ART } from '../../shared/ui/parts/pictures';
import { t } from './messages';
import './crowd.css';

type Round = Props<EliminationView>;

const falling = ({ view }: Round) =>
  view.players.filter(({ seat, out }) => out && isMiss(markOf(view, seat)));

function Crowd(props: Round): VNode {
  const { view, me, player } = props;
  const fallen = falling(props);
  const crowd = view.players.filter((one) => !one.out || fallen.includes(one));
  const named = !view.anonymous && crowd.length <= (isRoomy() ? 12 : 4);
  return (
    <div class="crowd">
      <b>{t.left({ left: crowd.length - fallen.length, all: view.players.length })}</b>
      <ul
        class="crowd-floor"
        style={{
          '--spread': Math.sqrt(crowd.length),
          '--columns': Math.ceil(Math.sqrt(crowd.length)),
        }}
        data-named={named}
      >
        {crowd.map(({ seat, out }) => (
          <li
            key={seat}
            style={{ '--lag': `${(seat * 137) % 500}ms` }}
            title={nameOf(player(seat))}
            data-me={seat === me}
            data-out={out}
            data-answered={view.answered.includes(seat)}
          >
            <span class="crowd-spot">
              <Avatar player={player(seat)} size="100%" />
              {out && <Icon name="close" />}
            </span>
            {named && <PlayerName player={player(seat)} you={seat === me} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

function status(props: Round): string | null {
  const { view, me } = props;
  const isIn = isStillIn(view, me);
  if (!view.reveal) return me !== null && !isIn ? t.watching : null;
  if (markOf(view, me) === MARKS.absent) return t.excused;
  if (view.own.stalemates > 0)
    return t.stalemate({ count: view.own.stalemates, maxStalemates: MAX_STALEMATES });
  if (isMiss(markOf(view, me))) return t.youAreOut;
  return `${isIn ? t.survived : ''} ${t.fallen({ count: falling(props).length })}`;
}

export const ui = defineScreens<EliminationView>({
  id: eliminationCard.id,
  Stage: Crowd,
  heading: ({ number }) => t.round({ round: number }),
  status,
  howTo: { art: [CHOICES_ART, CROSS_ART, eliminationCard.art], lines: () => t.howTo },
});

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Avatar, Icon, nameOf, PlayerName, playSound } from '../../../../ui';
import { isMiss, MARKS } from '../../shared/model/marks';
import { isStillIn } from '../../shared/steps/bot';
import { chainLinkCard } from '../../cards';
import type { ChainView } from '../rules';
import { defineScreens } from '../../shared/ui/define';
import { markOf } from '../../shared/ui/parts/helpers';
import type { Props } from '../../shared/ui/parts/contract';
import { CLOCK_ART, CROSS_ART } from '../../shared/ui/parts/pictures';
import { t } from './messages';
import './ring.css';

type Chain = Props<ChainView>;

const isMyTurn = ({ view, me }: Chain): boolean => view.own.turn === me;

/** From the top, clockwise. Two players sit side by side. */
function onRing(place: number, count: number): Record<'--x' | '--y', string> {
  const angle = 2 * Math.PI * (place / count - (count === 2 ? 0.5 : 0.25));
  return { '--x': Math.cos(angle).toFixed(4), '--y': Math.sin(angle).toFixed(4) };
}

function Ring(props: Chain): VNode {
  const { view, me, player } = props;
  const { order, turn, links } = view.own;
  useEffect(() => {
    if (view.phase === 'question' && isMyTurn(props)) playSound('go');
  }, [view.step]);
  return (
    <div
      class="chain"
      style={{ '--count': order.length, '--links': links }}
      data-snapped={isMiss(markOf(view, turn))}
    >
      <svg aria-hidden="true">
        {['edge', 'link', 'hole', 'joint'].map((part) => (
          <ellipse class={`chain-${part}`} cx="50%" cy="50%" rx="50%" ry="50%" />
        ))}
      </svg>
      <ol class="chain-ring">
        {order.map((seat, place) => (
          <li
            key={seat}
            style={onRing(place, order.length)}
            title={nameOf(player(seat))}
            aria-current={seat === turn}
            data-me={seat === me}
            data-out={!isStillIn(view, seat)}
          >
            {isStillIn(view, seat) ? (
              <Avatar player={player(seat)} size="100%" />
            ) : (
              <Icon name="skull" label={t.out} />
            )}
            <span class="sr-only">{nameOf(player(seat))}</span>
          </li>
        ))}
      </ol>
      <div class="chain-centre">
        <b key={links} class="pop-in">
          {t.links({ links })}
        </b>
        <PlayerName player={player(turn)} you={turn === me} />
      </div>
    </div>
  );
}

function status(props: Chain): string {
  const { view, me, player } = props;
  const { order, turn } = view.own;
  const name = nameOf(player(turn));
  if (markOf(view, turn) === MARKS.absent) return t.away({ name });
  if (view.reveal && !isMiss(markOf(view, turn))) return t.holds;
  if (view.reveal) return isMyTurn(props) ? t.youBreak : t.breaks({ name });
  if (isMyTurn(props)) return t.yourTurn;
  const waiting = [...order, ...order].slice(order.indexOf(turn) + 1);
  return waiting.find((seat) => isStillIn(view, seat)) === me ? t.youAreNext : t.turn({ name });
}

export const ui = defineScreens<ChainView, typeof t.settings>({
  id: chainLinkCard.id,
  Stage: Ring,
  heading: ({ own }) => t.lap({ lap: own.lap }),
  status,
  controls: { mayAnswer: isMyTurn },
  howTo: { art: [chainLinkCard.art, CLOCK_ART, CROSS_ART], lines: () => t.howTo },
  settingLabels: () => t.settings,
});

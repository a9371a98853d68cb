import type { VNode } from 'preact';
import { Avatar, Button, Icon, nameOf, PlayerName } from '../../../../ui';
import { wordCoopCard } from '../../cards';
import { MARKS } from '../../shared/model/marks';
import type { CoopView } from '../team';
import { Choices } from '../../shared/ui/question/Choices';
import { Hearts } from '../../shared/ui/parts/Hearts';
import type { WordScreens, Props } from '../../shared/ui/parts/contract';
import { t } from './messages';
import './team.css';

type Coop = Props<CoopView>;

function Team({ view, me, player }: Coop): VNode {
  const { lives, maxLives, right, target, holders, passed } = view.own;
  const isOpen = view.phase === 'question';
  return (
    <div class="team">
      <Hearts lives={lives} max={maxLives} />
      <div class="team-path" role="img" aria-label={t.progress({ right, target })}>
        {Array.from({ length: target }, (_, step) => (
          <i data-done={step < right} />
        ))}
        <Icon name="trophy" />
      </div>
      <ul class="team-members" data-many={view.players.length > 4}>
        {view.players.map(({ seat }) => {
          const cards = isOpen ? holders.filter((holder) => holder === seat) : [];
          const hasPassed = isOpen && passed.includes(seat);
          return (
            <li key={seat} data-me={seat === me} data-passed={hasPassed}>
              <Avatar player={player(seat)} size="var(--figure)" />
              <span
                class="team-hand"
                role="img"
                aria-label={hasPassed ? t.notMine : t.cards({ count: cards.length })}
              >
                {hasPassed ? <Icon name="close" class="pop-in" /> : cards.map(() => <i />)}
              </span>
              <PlayerName player={player(seat)} you={seat === me} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Hand(props: Coop): VNode {
  const { view, me } = props;
  if (view.question!.choices.every((choice) => choice === null)) {
    return <p class="team-empty">{me === null ? t.hidden : t.noCards}</p>;
  }
  const note = (choice: number) => view.own.holders[choice] !== me && <small>{t.open}</small>;
  return <Choices {...props} enabled={me !== null} note={note} />;
}

function Pass({ view, me, send }: Coop): VNode | null {
  if (view.phase !== 'question' || me === null || !view.own.holders.includes(me)) return null;
  return (
    <Button disabled={view.own.passed.includes(me)} onClick={() => send({ type: 'pass' })}>
      {t.notMine}
    </Button>
  );
}

function status({ view, me, player }: Coop): string {
  const { reveal, answered } = view;
  if (!reveal) return me === null ? t.watching : t.talk;
  const [picker] = answered;
  const name = picker === undefined ? null : nameOf(player(picker));
  if (reveal.counts[reveal.right!]! > 0) return name ? t.found({ name }) : t.foundByTeam;
  if (reveal.counts.some(Boolean))
    return picker === me ? t.lostByYou : name ? t.lost({ name }) : t.lostByTeam;
  return reveal.marks.includes(MARKS.silent) ? t.late : t.nobodyThere;
}

export const teamScreens: WordScreens<CoopView> = {
  id: wordCoopCard.id,
  Stage: Team,
  controls: { Pad: Hand, Extra: Pass },
  heading: ({ own }) => t.progress({ right: own.right, target: own.target }),
  status,
  finale(props) {
    const { right, target, lives } = props.view.own;
    const won = right >= target;
    return {
      note: false,
      title: (won ? t.won : lives === 0 ? t.beaten : t.stopped)({ right, target }),
      scene: (
        <div class="words-stage">
          <Team {...props} />
        </div>
      ),
    };
  },
};

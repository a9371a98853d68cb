import type { VNode } from 'preact';
import { Avatar, Button, defineStrings, Icon, nameOf, PlayerName } from '../../../../ui';
import { wordCoopCard } from '../../cards';
import { MARKS } from '../../shared/model/marks';
import type { CoopView } from '../team';
import { Choices } from '../../shared/ui/question/Choices';
import { Hearts } from '../../shared/ui/parts/Hearts';
import type { WordScreens, Props } from '../../shared/ui/parts/contract';
import './team.css';

type Coop = Props<CoopView>;

const coopStrings = defineStrings({
  en: {
    progress: (right: number, target: number) => `${right}/${target} right`,
    cards: (count: number) => `Cards: ${count}`,
    notMine: 'Not mine',
    open: 'Open to all',
    talk: 'Is it yours? Talk, then pick',
    watching: 'Only one of them holds the right card',
    noCards: 'No card for you this time. Help the others!',
    hidden: 'The cards are on the players’ screens',
    found: (name: string) => `${name} found it!`,
    foundByTeam: 'Found it!',
    lost: (name: string) => `A life lost: ${name} picked a wrong card`,
    lostByYou: 'A life lost: that was a wrong card',
    lostByTeam: 'A life lost: a wrong card was picked',
    late: 'A life lost: time is up',
    nobodyThere: 'Nobody was there, so no life is lost',
    won: 'The team wins!',
    beaten: 'Out of lives',
    stopped: 'The game is over',
  },
  de: {
    progress: (right, target) => `${right}/${target} richtig`,
    cards: (count) => `Karten: ${count}`,
    notMine: 'Nicht bei mir',
    open: 'Offen für alle',
    talk: 'Hast du es? Redet, dann wählt',
    watching: 'Nur eine Hand hält die richtige Karte',
    noCards: 'Diesmal keine Karte für dich. Hilf den anderen!',
    hidden: 'Die Karten sind auf den Geräten des Teams',
    found: (name) => `${name} hat es gefunden!`,
    foundByTeam: 'Gefunden!',
    lost: (name) => `Ein Leben weniger: ${name} lag daneben`,
    lostByYou: 'Ein Leben weniger: Die Karte war falsch',
    lostByTeam: 'Ein Leben weniger: Eine falsche Karte',
    late: 'Ein Leben weniger: Die Zeit ist um',
    nobodyThere: 'Niemand war da, das kostet kein Leben',
    won: 'Das Team gewinnt!',
    beaten: 'Keine Leben mehr',
    stopped: 'Das Spiel ist aus',
  },
});

function Team({ view, me, player }: Coop): VNode {
  const t = coopStrings();
  const { lives, maxLives, right, target, holders, passed } = view.own;
  const isOpen = view.phase === 'question';
  return (
    <div class="team">
      <Hearts lives={lives} max={maxLives} />
      <div class="team-path" role="img" aria-label={t.progress(right, target)}>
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
                aria-label={hasPassed ? t.notMine : t.cards(cards.length)}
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
  const t = coopStrings();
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
      {coopStrings().notMine}
    </Button>
  );
}

function status({ view, me, player }: Coop): string {
  const t = coopStrings();
  const { reveal, answered } = view;
  if (!reveal) return me === null ? t.watching : t.talk;
  const [picker] = answered;
  const name = picker === undefined ? null : nameOf(player(picker));
  if (reveal.counts[reveal.right!]! > 0) return name ? t.found(name) : t.foundByTeam;
  if (reveal.counts.some(Boolean))
    return picker === me ? t.lostByYou : name ? t.lost(name) : t.lostByTeam;
  return reveal.marks.includes(MARKS.silent) ? t.late : t.nobodyThere;
}

export const teamScreens: WordScreens<CoopView> = {
  id: wordCoopCard.id,
  Stage: Team,
  controls: { Pad: Hand, Extra: Pass },
  heading: ({ own }) => coopStrings().progress(own.right, own.target),
  status,
  finale(props) {
    const t = coopStrings();
    const { right, target, lives } = props.view.own;
    const won = right >= target;
    return {
      note: false,
      title: `${won ? t.won : lives === 0 ? t.beaten : t.stopped} (${right}/${target})`,
      scene: (
        <div class="words-stage">
          <Team {...props} />
        </div>
      ),
    };
  },
};

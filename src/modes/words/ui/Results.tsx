import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  Button,
  Confetti,
  formatNumber,
  Icon,
  nameOf,
  playSound,
  Podium,
  Ranking,
  Timer,
} from '../../../ui';
import { Export } from './Export';
import { useSettled } from './helpers';
import type { Finale, Look, Props } from './look';
import { Practice } from './Practice';
import { Answer, Spelled } from './Spelled';
import { strings } from './strings';
import './results.css';

export function contestFinale({ view, me, player, tv }: Props): Finale {
  const t = strings();
  const { ranking, own } = view.results!;
  const winners = ranking.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const won = me === null ? null : winners.includes(me);
  const detail = ({ score, timeMs }: (typeof ranking)[number]) => (
    <>
      <Icon name="star" /> {score} <small>· {formatNumber(timeMs / 1000)} s</small>
    </>
  );
  const isOnPodium = ranking.slice(0, 3).some(({ seat }) => seat === me);
  const table = { player, me, detail };
  return {
    won,
    headline:
      winners.length > 1 ? t.sharedWin : won ? t.youWin : t.wins(nameOf(player(winners[0]!))),
    picture: (
      <>
        <Podium {...table} ranking={ranking} />
        {own && !isOnPodium && <p>{t.yourPlace(own.place, view.players.length)}</p>}
        {ranking.length > 3 && (
          <Ranking {...table} ranking={ranking.slice(3)} limit={tv ? 7 : undefined} />
        )}
      </>
    ),
  };
}

function MissedWords({ look, ...props }: Props & { look: Look }): VNode {
  const { view, me, tv } = props;
  const t = strings();
  const [isPractising, setPractising] = useState(false);
  const { missed } = view.results!;
  const title = me === null ? t.hardest : t.missed;
  return (
    <section class="words-missed" tabIndex={0} aria-label={title}>
      <header>
        <h3>{missed.length > 0 ? title : t.noneMissed}</h3>
        {missed.length > 0 && !tv && (
          <Button
            size="sm"
            variant="action"
            onClick={() => (look.practise ? look.practise(props) : setPractising(true))}
          >
            {t.practise}
          </Button>
        )}
      </header>
      {isPractising && <Practice words={missed} onClose={() => setPractising(false)} />}
      <dl>
        {missed.map((word) => (
          <div>
            <dt>
              <Spelled text={word.prompt} lang={word.from} />
            </dt>
            <dd>
              <Answer solution={word.solution} lang={word.to} silent={tv} />
            </dd>
          </div>
        ))}
      </dl>
      {me !== null && missed.length > 0 && !view.alone && <p class="muted">{t.toReview}</p>}
    </section>
  );
}

function OwnersButtons(props: Props): VNode {
  if (props.isAlone) return <Export {...props} />;
  return (
    <>
      <Timer endsAt={props.view.endsAt} now={props.now} quiet />
      {props.isOwner && <Export {...props} />}
      {props.isOwner && (
        <Button variant="primary" onClick={() => props.send({ type: 'finish' })}>
          {strings().toLobby}
        </Button>
      )}
    </>
  );
}

/** The missed words lie at the foot, so that a last tap on Next finds nothing there that ends them. */
export function Results({ look, ...props }: Props & { look: Look }): VNode {
  const { headline, won, picture } = (look.finale ?? contestFinale)(props);
  const { Afterwards = OwnersButtons } = look;
  useEffect(() => playSound(won === false ? 'lose' : 'win'), []);
  return (
    <div class={`words words-results words-${look.id}`} data-settled={useSettled(props.view.step)}>
      {won !== false && <Confetti />}
      <div class="words-honours">
        <h2 class="pop-in">{headline}</h2>
        {picture}
      </div>
      <div class="words-foot">
        <Afterwards {...props} />
      </div>
      <MissedWords {...props} look={look} />
    </div>
  );
}

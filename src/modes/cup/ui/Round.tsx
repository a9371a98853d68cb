import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Timer, useBack, dottedList } from '../../../ui';
import { pairingOf, playsIn, pointsIn } from '../bracket';
import type { DuelView } from '../state';
import { Bracket, BracketButton } from './Bracket';
import { ownPoints } from './predictions';
import { Duels, mayPredict } from './Duels';
import { namesOf, ownNews, presentRound, roundName, verdictOn, type Props } from './wording';
import { Table } from './Table';
import { t } from './messages';

/** How long the big screen stays with one duel while others run. */
const FEATURE_MS = 12_000;

function Caption({ shown, ...props }: Props & { shown: DuelView }): VNode {
  const { view } = props;
  const pairing = presentRound(view)[shown.pairing]!;
  const isOwn = pairing.sides.includes(props.me);
  const versus = t.versus(namesOf(props, pairing));
  return (
    <p class="cup-caption" data-decided={shown.isDecided}>
      <small>
        {roundName(view, view.round)}
        {pairing.replayed && !shown.isDecided && ` · ${t.replay}`}
      </small>
      <b>{shown.isDecided ? verdictOn(props, pairing) : isOwn ? ownNews(props) : versus}</b>
    </p>
  );
}

/** The bracket, with this seat's news above it and `children` below. */
function Overview({ children, ...props }: Props & { children?: ComponentChildren }): VNode {
  const { view, now, isOwner, send, tv } = props;
  const points = tv ? 0 : ownPoints(props);
  const news = dottedList([ownNews(props), points > 0 && t.yourPoints({ points })]);
  const isDraw = view.phase === 'draw';
  return (
    <div class="cup cup-overview">
      <header>
        <h2 class="pop-in">{roundName(view, view.round)}</h2>
        {(isDraw || mayPredict(props)) && <Timer endsAt={view.endsAt} now={now} quiet />}
        {isDraw && isOwner && (
          <Button key="start" size="sm" variant="primary" onClick={() => send({ type: 'skip' })}>
            {t.start}
          </Button>
        )}
        {!tv && <BracketButton {...props} />}
      </header>
      {news && <p class="cup-news">{news}</p>}
      <div class="cup-panels">
        <Bracket {...props} from={tv ? Math.max(0, view.round - 1) : view.round} />
        {children}
      </div>
    </div>
  );
}

/** A round on a phone: its own duel while it has one, and otherwise whichever it picks. */
export function Round(props: Props): VNode {
  const { view, me } = props;
  const round = presentRound(view);
  const [picked, setPicked] = useState<number | null>(null);
  const own = view.duels.find(({ pairing }) => round[pairing] === pairingOf(round, me));
  // With one duel left and nothing to predict, there is nothing to choose.
  const only = view.duels.length === 1 && !mayPredict(props) ? view.duels[0] : undefined;
  const shown = own ?? only ?? view.duels.find(({ pairing }) => pairing === picked);
  const isWatching = shown !== undefined && !own && !only;
  useBack(isWatching && (() => setPicked(null)));

  if (shown) {
    return (
      <div class="cup cup-seated">
        <div class="cup-bar">
          {isWatching && (
            <Button
              variant="ghost"
              icon="back"
              label={t.allDuels}
              onClick={() => setPicked(null)}
            />
          )}
          <Caption {...props} shown={shown} />
          <BracketButton key="bracket" {...props} />
        </div>
        <Table key={shown.table.id} {...props} shown={shown} />
      </div>
    );
  }
  return (
    <Overview {...props}>
      {(view.phase === 'duels' || !playsIn(round, me)) && (
        <div class="cup-sidelines">
          <h3>{mayPredict(props) ? t.predict({ points: pointsIn(view.round) }) : t.pickTable}</h3>
          <Duels {...props} onWatch={setPicked} />
        </div>
      )}
    </Overview>
  );
}

/** Takes the duels in turn, but stays with one that has its result, and hurries to such a one. */
function useFeatured(duels: DuelView[]): DuelView | undefined {
  const [wanted, setWanted] = useState(0);
  const decided = duels.filter(({ isDecided }) => isDecided);
  const among = (decided.length > 0 ? decided : duels).toSorted((a, b) => a.pairing - b.pairing);
  const featured = among.find(({ pairing }) => pairing >= wanted) ?? among[0];
  useEffect(() => {
    if (!featured) return;
    setWanted(featured.pairing);
    if (featured.isDecided) return;
    const timer = setInterval(() => setWanted(featured.pairing + 1), FEATURE_MS);
    return () => clearInterval(timer);
  }, [featured?.table.id, featured?.isDecided]);
  return featured;
}

/** A round on the big screen: the bracket, and beside it each running duel in turn. */
export function BigRound(props: Props): VNode {
  const { view } = props;
  const shown = useFeatured(view.duels);
  if (!shown) return <Overview {...props} />;
  return (
    <div class="cup cup-arena">
      <Bracket {...props} from={view.round} featured={shown.pairing} />
      <Caption {...props} shown={shown} />
      <Table key={shown.table.id} {...props} shown={shown} />
    </div>
  );
}

// The phases before the unmasking. In these, the impostor's screen looks and sounds like any other.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { NextButton } from '../../../kit/phases/ui';
import { SecretCard } from '../../../kit/roles/ui';
import { Easel, Turn, useReplay } from '../../../kit/turns/ui';
import { useVote } from '../../../kit/voting/ui';
import { Button, PixelArt, playSound } from '../../../ui';
import { wordingOf } from '../../../ui/phrases';
import { card } from '../card';
import { t } from './messages';
import { categoryOf, labelOf, Scene, type Props } from './Scene';

const roleIn = (secret: string): string =>
  secret.trim() ? wordingOf({ id: secret.trim() }) : t.impostor;

function Reminder({
  view: { secret, round, rounds },
  me,
}: Props<'briefing' | 'drawing' | 'voting'>): VNode | null {
  if (secret === null) return me === null || round === rounds ? null : <p>{t.nextRound}</p>;
  return <SecretCard back={t.peek}>{roleIn(secret)}</SecretCard>;
}

export function Briefing(screen: Props<'briefing'>): VNode {
  const { view, me, send } = screen;
  const { secret, done, asked } = view;
  useEffect(() => playSound('reveal'), []);
  const back = [<PixelArt art={card.art} />, secret === null ? categoryOf(view) : t.turnOver];
  const ready = (
    <Button variant="primary" onClick={() => send({ type: 'ready' })}>
      {t.gotIt}
    </Button>
  );
  const count = t.readyCount({ done: done.length, all: asked.length });
  const foot = secret === null ? <Reminder {...screen} /> : done.includes(me!) ? count : ready;
  return (
    <Scene screen={screen} heading={t.briefing} timer="quiet" noteOn={() => null} foot={foot}>
      {secret === null ? (
        <p class="impostor-poster">{back}</p>
      ) : (
        <SecretCard back={back}>
          {categoryOf(view)} <b>{roleIn(secret)}</b> {secret.trim() ? t.artistHint : t.impostorHint}
        </SecretCard>
      )}
    </Scene>
  );
}

export function Drawing(screen: Props<'drawing'>): VNode {
  return <Turn screen={screen} label={labelOf(screen.view)} foot={<Reminder {...screen} />} />;
}

export function Talking(screen: Props<'talking'>): VNode {
  const { isPlaying, strokes, lit, pick } = useReplay(screen);
  const heading = isPlaying ? t.replay : t.talk;
  const foot = [!screen.tv && <p>{t.tapPlayer}</p>, <NextButton screen={screen} />];
  return (
    <Scene screen={screen} heading={heading} timer="quiet" lit={lit} onPick={pick} foot={foot}>
      <Easel view={screen.view} strokes={strokes} lit={lit} />
    </Scene>
  );
}

export function Voting(screen: Props<'voting'>): VNode {
  const { isRunoff, candidates, done, asked } = screen.view;
  const { isOpen, vote } = useVote(screen);
  const [lit, pick] = useState<SeatId | null>(null);
  useEffect(() => playSound('go'), []);
  const scene = { screen, heading: isRunoff ? t.runoff : t.vote };
  const count = t.voteCount({ done: done.length, all: asked.length });
  if (!isOpen) return <Scene {...scene} timer="quiet" seats={candidates} foot={count} />;
  const seats = candidates.filter((seat) => seat !== screen.me);
  const foot = [
    <Reminder {...screen} />,
    <Button variant="danger" disabled={lit === null} onClick={() => vote(lit!)}>
      {t.accuse}
    </Button>,
  ];
  return <Scene {...scene} timer="urgent" seats={seats} lit={lit} onPick={pick} foot={foot} />;
}

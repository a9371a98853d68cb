// The votes come in, the curtain opens on the accused, and the word comes out.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { seatsOf, type SeatId } from '../../../engine';
import { HideButton } from '../../../kit/hiding/ui';
import { DRUM_ROLL, NextButton, useCue, useElapsed } from '../../../kit/phases/ui';
import { Easel, Swatch } from '../../../kit/turns/ui';
import { mostVoted, votersFor } from '../../../kit/voting/poll';
import { LineForm, TypedLine } from '../../../kit/writing/ui';
import { Avatar, Badge, Confetti, formatNumber, nameOf, PixelArt } from '../../../ui';
import { playSound, playTones } from '../../../ui';
import { wordingOf } from '../../../ui/phrases';
import { card } from '../card';
import type { ViewOf } from '../view';
import { t } from './messages';
import { lastTaskOf, Scene, type Props } from './Scene';

const AT_MS = { counted: 2500, curtain: 2000, culprit: 4300, word: 2200 };
const STING = [
  { hz: 311, ms: 220 },
  { hz: 294, ms: 220 },
  { hz: 208, toHz: 196, ms: 800 },
];

/** The colours of those who voted for a player. */
const votesOn = (view: ViewOf<'tally' | 'unmasking'>, shown?: number) => (seat: SeatId) => {
  const voters = votersFor(seat, view.votes.slice(0, shown));
  return (
    <span class="impostor-votes" role="img" aria-label={t.votes({ count: voters.length })}>
      {voters.map((voter) => (
        <Swatch key={voter} view={view} seat={voter} />
      ))}
    </span>
  );
};

export function Tally(screen: Props<'tally'>): VNode {
  const { view, now, player } = screen;
  const share = useElapsed(view.startsAt, now, AT_MS.counted) / AT_MS.counted;
  const shown = Math.floor(share * view.votes.length);
  useEffect(() => playSound(share < 1 ? 'pop' : 'hit'), [shown]);
  const accused = mostVoted(view);
  const lit = share === 1 && accused.length === 1 ? accused[0]! : null;
  const tie = view.isRunoff ? t.tiedAgain : t.tied;
  const finding = lit === null ? tie : t.accused({ name: nameOf(player(lit)) });
  const heading = share < 1 ? t.counting : finding;
  return <Scene screen={screen} heading={heading} lit={lit} noteOn={votesOn(view, shown)} />;
}

export function Unmasking(screen: Props<'unmasking'>): VNode {
  const { view, now, player } = screen;
  const elapsedMs = useElapsed(view.startsAt, now, AT_MS.culprit);
  const [first, second] = mostVoted(view);
  const accused = second === undefined ? first! : null;
  const isOpen = elapsedMs >= AT_MS.curtain;
  const seat =
    elapsedMs >= (accused === null ? AT_MS.curtain : AT_MS.culprit) ? view.impostor : accused;
  const shows = !isOpen ? 'curtain' : seat === view.impostor ? 'impostor' : 'artist';
  useEffect(() => playTones([...DRUM_ROLL, ...DRUM_ROLL]), []);
  useCue(shows === 'artist', () => playSound('lose'));
  useCue(shows === 'impostor', () => playTones(STING));
  const line = seat === accused ? t.unmasking[shows] : t.itWas;
  const heading = seat === null ? t.whoWasIt : line({ name: nameOf(player(seat)) });
  return (
    <Scene screen={screen} heading={heading} lit={seat} noteOn={votesOn(view)}>
      <div class="impostor-theatre" data-shows={shows}>
        {shows === 'impostor' && <PixelArt art={card.art} />}
        {shows === 'artist' && <Avatar player={player(seat!)} size="55cqw" />}
        {shows !== 'curtain' && (
          <b key={shows} class="impostor-stamp">
            {t[shows]}
          </b>
        )}
      </div>
    </Scene>
  );
}

export function Guessing(screen: Props<'guessing'>): VNode {
  const { view, me, player, send } = screen;
  const heading = t.lastChance({ name: nameOf(player(view.impostor)) });
  if (me !== view.impostor)
    return <Scene screen={screen} heading={heading} timer="quiet" foot={t.hush} />;
  const write = (text: string): Promise<string | null> => send({ type: 'write', text });
  return (
    <LineForm {...screen} task={lastTaskOf(view)} placeholder={t.oneGuess} onSend={write}>
      <div class="easel-frame">
        <Easel view={view} />
      </div>
    </LineForm>
  );
}

export function Verdict(screen: Props<'verdict'>): VNode {
  const { view, me, now, player } = screen;
  const { guess, isGuessHidden, impostor, ranking } = view;
  const share = useElapsed(view.startsAt, now, AT_MS.word) / AT_MS.word;
  const hasGuessed = !!guess || isGuessHidden;
  const isOut = !hasGuessed || share === 1;
  const cheers = isOut && ranking.some(({ seat, gain }) => gain > 0 && seat === (me ?? seat));
  useEffect(() => (isOut ? playSound(cheers ? 'win' : 'lose') : playTones(DRUM_ROLL)), [isOut]);
  const line = isOut ? t.outcomes[view.outcome] : t.guesses;
  const points = (seat: SeatId): VNode => {
    const { score, gain } = ranking.find((row) => row.seat === seat)!;
    return (
      <span class="impostor-points">
        {gain > 0 && <Badge tone="accent">+{formatNumber(gain)}</Badge>}
        {formatNumber(score)}
      </span>
    );
  };
  const foot = [
    hasGuessed && <span>{t.guessed}</span>,
    hasGuessed && <TypedLine line={guess} seat={impostor} share={Math.min(1, 2 * share)} />,
    hasGuessed && <HideButton screen={screen} kind="line" id={view.id} hidden={isGuessHidden} />,
    <NextButton screen={screen} />,
  ];
  const scene = { screen, foot, lit: impostor, heading: line({ name: nameOf(player(impostor)) }) };
  return (
    <Scene {...scene} {...(isOut && { seats: seatsOf(ranking), noteOn: points })}>
      <Easel view={view} />
      {isOut && <b class="impostor-stamp">{wordingOf({ id: view.word })}</b>}
      {cheers && <Confetti pieces={30} />}
    </Scene>
  );
}

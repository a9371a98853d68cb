import type { VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { classes, Confetti, isHidden, PlayerName, playSound, playTones } from '../../../ui';
import { DRUM_ROLL, NextButton, useCue, useElapsed } from '../../../kit/phases/ui';
import { plus, Scoreboard } from '../../../kit/results/ui/Scoreboard';
import { TypedLine } from '../../../kit/writing/ui';
import { POINTS } from '../scoring';
import { Hall, pictureNumber, type PhaseProps } from './Hall';
import { HideMenu } from './HideMenu';
import { Likes } from './Likes';
import { t } from './messages';

const TYPING_MS = 700;
const PICKERS_AT_MS = 1200;
const VERDICT_AT_MS = 2600;
const RASPBERRY = [
  { hz: 330, toHz: 300, ms: 160, wave: 'sawtooth' },
  { hz: 250, toHz: 90, ms: 480, wave: 'sawtooth' },
] as const;

/** One title: it stands alone, then those who picked it step forward, and then it is judged. */
export function Reveal(props: PhaseProps<'reveal'>): VNode {
  const { view, me, isOwner, now, player } = props;
  const { verdict } = view;
  const { isTrue, liars, pickers, spectatorPicks, points } = verdict;
  const elapsedMs = useElapsed(view.startsAt, now, VERDICT_AT_MS);
  const showsPickers = elapsedMs >= PICKERS_AT_MS;
  const isJudged = elapsedMs >= VERDICT_AT_MS;
  useCue(showsPickers, () => playTones(DRUM_ROLL));
  useCue(isJudged, () => (isTrue ? playSound('win') : playTones(RASPBERRY)));

  const chip = (seat: SeatId, gain: number, order = 0): VNode => (
    <span key={seat} class="bluff-chip" style={{ '--order': order }}>
      <PlayerName player={player(seat)} you={seat === me} avatar />
      {isJudged && gain > 0 && <b class="pop-in">{plus(gain)}</b>}
    </span>
  );
  const tone = isJudged && (isTrue ? 'bluff-true' : 'bluff-false');
  const crowd = pickers.length > 4 && 'bluff-crowd';
  const authors = isTrue ? [view.artist] : liars;
  return (
    <Hall
      screen={props}
      heading={pictureNumber(view)}
      titles={[verdict]}
      foot={isOwner && <NextButton screen={props} />}
    >
      <div class={classes('phase-list bluff-verdict', tone, crowd)} aria-live="polite" tabIndex={0}>
        <p class="bluff-plaque" aria-busy={elapsedMs < TYPING_MS}>
          <TypedLine
            line={(isJudged && view.prompt) || verdict.text}
            seat={liars.find(isHidden)}
            share={Math.min(1, elapsedMs / TYPING_MS)}
          />
        </p>
        {showsPickers && (
          <p class="bluff-chips">
            <span>{t.pickedBy}</span>
            {pickers.map((seat, order) => chip(seat, isTrue ? POINTS.finder : 0, order))}
            {spectatorPicks > 0 && (
              <span class="bluff-chip">{t.spectators({ count: spectatorPicks })}</span>
            )}
            {pickers.length + spectatorPicks === 0 && <b>{t.nobody}</b>}
          </p>
        )}
        {isJudged && (
          <p class="bluff-chips">
            <b class="bluff-stamp">{isTrue ? t.isTruth : t.isLie}</b>
            <span>{isTrue ? t.drawnBy : authors.length > 0 ? t.by : t.house}</span>
            {authors.map((seat, order) => chip(seat, points, order + 2))}
            {liars.length > 0 && <Likes key={verdict.id} screen={props} title={verdict} />}
          </p>
        )}
      </div>
      {isJudged && isTrue && pickers.length > 0 && <Confetti pieces={30} />}
    </Hall>
  );
}

export function Scores(props: PhaseProps<'scores'>): VNode {
  const { view, isOwner, player } = props;
  return (
    <>
      <h2>{t.scores}</h2>
      <div class="bluff-scores">
        <Scoreboard screen={props} />
        {view.unpicked.length > 0 && (
          <section class="phase-list bluff-unpicked" tabIndex={0}>
            <h3>{t.unpicked}</h3>
            {view.unpicked.map((verdict) => (
              <div key={verdict.id}>
                <div>
                  <TypedLine line={verdict.text} seat={verdict.liars.find(isHidden)} />
                  {verdict.liars.map((seat) => (
                    <PlayerName key={seat} player={player(seat)} avatar />
                  ))}
                </div>
                <Likes screen={props} title={verdict} />
              </div>
            ))}
          </section>
        )}
      </div>
      {isOwner && (
        <div class="phase-foot">
          <HideMenu screen={props} titles={view.unpicked} />
          <NextButton screen={props} />
        </div>
      )}
    </>
  );
}

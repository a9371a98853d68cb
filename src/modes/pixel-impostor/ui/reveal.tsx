// The votes come in, the curtain opens on the accused, and the word comes out.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { HideButton } from '../../../kit/hiding/ui';
import { DRUM_ROLL, NextButton, useCue, useElapsed } from '../../../kit/phases/ui';
import { PictureResults } from '../../../kit/pictures/ui';
import { rankByScore } from '../../../kit/results';
import { LineForm, TypedLine } from '../../../kit/writing/ui';
import {
  Avatar,
  classes,
  Confetti,
  formatNumber,
  nameOf,
  PixelArt,
  playSound,
  playTones,
} from '../../../ui';
import { wordingOf } from '../../../ui/phrases';
import { card } from '../card';
import { accusedIn } from '../state';
import { t } from './messages';
import { categoryOf, Easel, Stage, Swatch, type PhaseProps } from './Stage';

const COUNTING_MS = 2500;
const CURTAIN_AT_MS = 2000;
const CULPRIT_AT_MS = 4300;
const WORD_AT_MS = 2200;
const STING = [311, 294, 208].map((hz, beat) => ({
  hz,
  ms: beat < 2 ? 220 : 800,
  wave: 'sawtooth' as const,
}));

/** The colours of those who voted for a player. */
const votesOn =
  ({ view }: PhaseProps<'tally' | 'unmasking' | 'guessing'>, shown = view.votes.length) =>
  (suspect: SeatId) => {
    const votes = view.votes.slice(0, shown).filter((vote) => vote.suspect === suspect);
    return (
      votes.length > 0 && (
        <span class="impostor-votes" role="img" aria-label={t.votes({ count: votes.length })}>
          {votes.map(({ seat }) => (
            <Swatch key={seat} view={view} seat={seat} />
          ))}
        </span>
      )
    );
  };

export function Tally(screen: PhaseProps<'tally'>): VNode {
  const { view, now, player } = screen;
  const share = useElapsed(view.startsAt, now, COUNTING_MS) / COUNTING_MS;
  const shown = Math.floor(share * view.votes.length);
  useEffect(() => playSound(share < 1 ? 'pop' : 'hit'), [shown]);
  const [first, second] = accusedIn(view);
  const lit = share === 1 && second === undefined ? first! : null;
  const finding =
    lit !== null ? t.accused({ name: nameOf(player(lit)) }) : view.isRunoff ? t.tiedAgain : t.tied;
  return (
    <Stage
      screen={screen}
      heading={share < 1 ? t.counting : finding}
      lit={lit}
      noteOn={votesOn(screen, shown)}
    >
      <Easel view={view} lit={lit} />
    </Stage>
  );
}

export function Unmasking(screen: PhaseProps<'unmasking'>): VNode {
  const { view, now, player } = screen;
  const { impostor } = view;
  const elapsedMs = useElapsed(view.startsAt, now, CULPRIT_AT_MS);
  const [first, second] = accusedIn(view);
  const isTied = second !== undefined;
  const isOpen = elapsedMs >= CURTAIN_AT_MS;
  const seat = isTied || elapsedMs >= CULPRIT_AT_MS ? impostor : first!;
  const isMasked = isOpen && seat === impostor;
  useEffect(() => playTones([...DRUM_ROLL, ...DRUM_ROLL]), []);
  useCue(isOpen && !isMasked, () => playSound('lose'));
  useCue(isMasked, () => playTones(STING));
  const name = nameOf(player(seat));
  const question = isTied ? t.whoWasIt : t.isIt({ name });
  const answer = !isMasked ? t.innocent : !isTied && seat === first ? t.unmasked : t.itWas;
  return (
    <Stage
      screen={screen}
      heading={isOpen ? answer({ name }) : question}
      lit={isOpen || !isTied ? seat : null}
      noteOn={votesOn(screen)}
    >
      <div
        class={classes(
          'impostor-theatre',
          isOpen && 'impostor-open',
          isMasked && 'impostor-guilty',
        )}
      >
        {isOpen &&
          (isMasked ? <PixelArt art={card.art} /> : <Avatar player={player(seat)} size="100%" />)}
        {isOpen && <b key={isMasked}>{isMasked ? t.impostor : t.artist}</b>}
      </div>
    </Stage>
  );
}

export function Guessing(screen: PhaseProps<'guessing'>): VNode {
  const { view, me, player, send } = screen;
  if (me === view.impostor)
    return (
      <LineForm
        {...screen}
        task={t.nameIt}
        placeholder={t.anyLanguage}
        onSend={(text) => send({ type: 'write', text })}
      >
        <div class="impostor-centre">
          <Easel view={view} />
        </div>
        <p class="banner">{categoryOf(view)}</p>
      </LineForm>
    );
  return (
    <Stage
      screen={screen}
      heading={t.lastChance({ name: nameOf(player(view.impostor)) })}
      timer="quiet"
      lit={view.impostor}
      foot={t.hush}
    >
      <Easel view={view} />
    </Stage>
  );
}

export function Verdict(screen: PhaseProps<'verdict'>): VNode {
  const { view, me, now, player, isOwner } = screen;
  const { guess, outcome, impostor, scores } = view;
  const elapsedMs = useElapsed(view.startsAt, now, WORD_AT_MS);
  const isOut = !guess || elapsedMs >= WORD_AT_MS;
  const scoreOf = (seat: SeatId | null) => scores.find((row) => row.seat === seat);
  const cheers = isOut && scores.some(({ seat, gain }) => gain > 0 && (me === null || seat === me));
  useEffect(() => (isOut ? playSound(cheers ? 'win' : 'lose') : playTones(DRUM_ROLL)), [isOut]);
  const name = nameOf(player(impostor));
  const points = (seat: SeatId): VNode => {
    const { score, gain } = scoreOf(seat)!;
    return (
      <span class="impostor-points">
        {isOut && gain > 0 && <b class="pop-in">+{formatNumber(gain)}</b>}{' '}
        {formatNumber(isOut ? score : score - gain)}
      </span>
    );
  };
  const foot = (
    <>
      {guess && (
        <div class="impostor-guess">
          {t.guessed}
          <TypedLine
            line={guess.text}
            seat={impostor}
            share={Math.min(1, (2 * elapsedMs) / WORD_AT_MS)}
          />
        </div>
      )}
      {guess && isOwner && !(guess.text && 'id' in guess.text) && (
        <HideButton screen={screen} kind="line" id={view.id} hidden={!guess.text} />
      )}
      <NextButton screen={screen} />
    </>
  );
  const seats = isOut ? rankByScore(scores).map(({ seat }) => seat) : view.cast;
  return (
    <Stage
      screen={screen}
      heading={isOut ? t.outcomes[outcome]({ name }) : t.guesses({ name })}
      seats={seats}
      lit={impostor}
      noteOn={points}
      foot={foot}
    >
      <Easel view={view} />
      {isOut && <b class="impostor-word">{wordingOf(view.word)}</b>}
      {cheers && <Confetti pieces={30} />}
    </Stage>
  );
}

export function Results(screen: PhaseProps<'results'>): VNode {
  const items = screen.view.exhibits.map((item) => ({ ...item, details: <p>{t.wasImpostor}</p> }));
  return <PictureResults screen={screen} items={items} intro={<p class="muted">{t.gallery}</p>} />;
}

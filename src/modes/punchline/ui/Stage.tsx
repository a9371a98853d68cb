// The club's stage, on which the lines are told, voted on and judged.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Avatar, Badge, classes, Confetti, Icon, isHidden } from '../../../ui';
import { PlayerName, playSound, playTones } from '../../../ui';
import { HideMenu, type Hideable } from '../../../kit/hiding/ui/HideMenu';
import { DRUM_ROLL, NextButton, PhaseHead, useCue, useElapsed } from '../../../kit/phases/ui';
import { plus } from '../../../kit/results/ui/Scoreboard';
import { useVoice } from '../../../kit/speech/ui';
import { useVote } from '../../../kit/voting/ui';
import { TypedLine } from '../../../kit/writing/ui';
import { PROMPT_ID } from '../state';
import type { Verdict as Judged } from '../view';
import { t } from './messages';
import { billOf, creditOf, promptIn, type PhaseProps } from './words';

const JUDGED_AT_MS = 1100;
const MOST_FANS = 8;
const RIMSHOT = [
  { hz: 220, toHz: 120, ms: 130, wave: 'triangle' },
  { hz: 160, toHz: 80, ms: 220, wave: 'triangle' },
  { hz: 7000, toHz: 4000, ms: 380, wave: 'sawtooth', volume: 0.3 },
] as const;

export function Line(props: { text: string | null; language: string; seat?: number }): VNode {
  const { text, language, seat } = props;
  return (
    <span class="club-line" lang={text === null ? undefined : language}>
      <TypedLine line={text === null ? null : { text }} seat={seat} />
    </span>
  );
}

interface StageProps {
  screen: PhaseProps<'telling' | 'voting' | 'verdict'>;
  timer?: 'quiet' | 'urgent';
  status: ComponentChildren;
  /** The lines. */
  children: ComponentChildren;
}

function Stage({ screen, timer, status, children }: StageProps): VNode {
  const { view, isOwner, send } = screen;
  const prompt = view.prompt && promptIn(view.prompt, screen);
  const item = (text: string | null, id: number): Hideable => {
    const name = <Line text={text} language={view.language} />;
    return { kind: 'line', id, hidden: text === null, name };
  };
  const items = [item(prompt && prompt.text, PROMPT_ID), ...view.lines.map(item)];
  return (
    <>
      <PhaseHead screen={screen} timer={timer}>
        <h2 class="club-sign" lang={prompt?.language}>
          <TypedLine line={prompt} />
        </h2>
      </PhaseHead>
      <ul
        class={classes('phase-list club-lines', view.lines.length > 2 && 'club-many')}
        aria-label={t.lines}
        tabIndex={0}
      >
        {children}
      </ul>
      <div class="phase-foot">
        {isOwner && <HideMenu send={send} items={items} />}
        <p role="status">{status}</p>
        {!timer && <NextButton screen={screen} />}
      </div>
    </>
  );
}

export function Telling(screen: PhaseProps<'telling'>): VNode {
  const { view, tv, isAlone, now } = screen;
  const { lines, cues, language } = view;
  const elapsedMs = useElapsed(view.startsAt, now, cues.at(-2)!);
  const told = cues.filter((cue) => cue <= elapsedMs).length;
  const prompt = view.prompt && promptIn(view.prompt, screen);
  const isNew = view.kind === 'pair' || view.bout === 0;
  const said = told > 0 ? { text: lines[told - 1], language } : isNew ? prompt : null;
  const isReader = view.readAloud && (tv || isAlone);
  useVoice((isReader && said?.text) || null, said?.language ?? language);
  useEffect(() => playSound(told > 0 ? 'pop' : 'reveal'), [told]);
  return (
    <Stage screen={screen} status={billOf(view)}>
      {lines.map((text, id) => (
        <li key={id} class={id < told ? 'club-told' : 'club-untold'}>
          <p class="club-card">
            <Line text={text} language={language} />
          </p>
        </li>
      ))}
    </Stage>
  );
}

export function Voting(screen: PhaseProps<'voting'>): VNode {
  const { lines, language, mayVote, mine, votes } = screen.view;
  const { choice, isOpen, vote } = useVote(screen);
  useEffect(() => playSound(votes > 0 ? 'tap' : 'go'), [votes]);
  const task = !mayVote ? t.onStage : choice === null ? t.vote : t.voted;
  const status = (
    <>
      {task} {!isOpen && votes > 0 && <Badge>{t.votes({ count: votes })}</Badge>}
    </>
  );
  return (
    <Stage screen={screen} timer={isOpen ? 'urgent' : 'quiet'} status={status}>
      {lines.map((text, id) => (
        <li key={id}>
          <button
            type="button"
            class={classes('club-card', isOpen && (id === mine || !text) && 'club-dim')}
            aria-pressed={id === choice}
            disabled={!isOpen || id === mine || !text}
            onClick={() => vote(id)}
          >
            {id === choice && <Icon name="check" />}
            <Line text={text} language={language} />
            {/* An author who sits out may be showing their phone around. */}
            {id === mine && mayVote && <Badge>{t.yours}</Badge>}
          </button>
        </li>
      ))}
    </Stage>
  );
}

function headline(verdicts: Judged[], isHeat: boolean): string {
  if (isHeat) return t.verdict.heat;
  if (verdicts.some(({ isMicDrop }) => isMicDrop)) return t.verdict.micDrop;
  // Equal answers can leave nobody with a choice.
  if (verdicts.every(({ votes }) => votes === 0))
    return verdicts.some(({ authors }) => authors!.length > 1) ? t.verdict.same : t.verdict.noVotes;
  return verdicts.filter(({ isWinner }) => isWinner).length > 1 ? t.verdict.tie : t.verdict.won;
}

function Credit({ screen, verdict }: { screen: PhaseProps<'verdict'>; verdict: Judged }): VNode {
  const { authors, fans, votes, points, isWinner, isHalved } = verdict;
  return (
    <>
      {isWinner && votes > 0 && <Icon name="crown" label={t.winner} />}
      {authors?.length === 1 && <PlayerName player={screen.player(authors[0]!)} avatar />}
      {authors?.length !== 1 && (
        <span class="club-authors" data-shortens>
          {creditOf(authors, screen)}
        </span>
      )}
      {isHalved && points > 0 && <span>{t.halved}</span>}
      <span class="club-fans">
        {fans.slice(0, MOST_FANS).map((seat, order) => (
          <span key={seat} style={{ '--order': order }}>
            <Avatar player={screen.player(seat)} size="1.4em" />
          </span>
        ))}
      </span>
      <span>{t.votes({ count: votes })}</span>
      {points > 0 && <b>{plus(points)}</b>}
    </>
  );
}

/** A drum roll, and then the votes, the authors and the points. */
export function Verdict(screen: PhaseProps<'verdict'>): VNode {
  const { lines, verdicts, language, kind, startsAt } = screen.view;
  const isJudged = useElapsed(startsAt, screen.now, JUDGED_AT_MS) >= JUDGED_AT_MS;
  const isTriumph = verdicts.some((one) => one.isMicDrop || (kind === 'final' && one.votes > 0));
  useEffect(() => void (isJudged || playTones(DRUM_ROLL)), []);
  useCue(isJudged, () => (isTriumph ? playSound('win') : playTones(RIMSHOT)));
  const status = isJudged && <b class="club-stamp">{headline(verdicts, kind === 'heat')}</b>;
  return (
    <>
      <Stage screen={screen} status={status}>
        {verdicts.map((verdict, id) => (
          <li
            key={id}
            class={!isJudged ? 'club-nervous' : verdict.isWinner ? 'club-won' : 'club-lost'}
          >
            <p class="club-card">
              <Line text={lines[id]!} language={language} seat={verdict.authors?.find(isHidden)} />
            </p>
            <p class="club-credit">
              <Credit screen={screen} verdict={verdict} />
            </p>
          </li>
        ))}
      </Stage>
      {isJudged && isTriumph && <Confetti pieces={30} />}
    </>
  );
}

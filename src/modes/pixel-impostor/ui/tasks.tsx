// The phases before the unmasking. In these, the impostor's screen looks and sounds like any other.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { NextButton, useElapsed } from '../../../kit/phases/ui';
import { useVote } from '../../../kit/voting/ui';
import { painted } from '../../../pixels/paint';
import { Button, classes, Icon, nameOf, PixelArt, playSound } from '../../../ui';
import { PixelCanvas } from '../../../ui/drawing/PixelCanvas';
import type { Touch } from '../../../ui/drawing/useStroke';
import { wordingOf } from '../../../ui/phrases';
import { card } from '../card';
import { colourOf, inkFor, pictureOf } from '../state';
import type { View } from '../view';
import { t } from './messages';
import { Easel, Stage, visible, type PhaseProps } from './Stage';

const PEEK_MS = 4000;
const REPLAY_MS = 12_000;
const LONGEST_STROKE_MS = 1100;

/** It lies face down, and turns back by itself. */
function SecretCard({ secret, isLarge }: { secret: string; isLarge?: boolean }): VNode {
  const [isUp, setUp] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setUp(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [isUp]);
  const id = secret.trim();
  const word = id ? wordingOf({ id }) : t.impostor;
  return (
    <button
      type="button"
      class={classes('impostor-card', isLarge && 'impostor-large')}
      aria-live="polite"
      onClick={() => setUp(!isUp)}
    >
      <span key={isUp}>
        {isLarge && <PixelArt art={card.art} />}
        <b>{isUp ? word : isLarge ? t.turnOver : t.peek}</b>
        {isLarge && (isUp ? (id ? t.artistHint : t.impostorHint) : t.shield)}
      </span>
    </button>
  );
}

const tickFor =
  ({ done }: View) =>
  (seat: SeatId) =>
    done.includes(seat) && <Icon name="check" label={t.done} />;

function Ready({
  screen: { view, me, send },
  label,
}: {
  screen: PhaseProps;
  label: string;
}): VNode {
  if (me !== null && !view.cast.includes(me)) return <p>{t.nextRound}</p>;
  if (me === null || view.done.includes(me))
    return <p>{t.readyCount({ done: view.done.length, all: view.asked.length })}</p>;
  return (
    <Button variant="primary" icon="check" onClick={() => send({ type: 'ready' })}>
      {label}
    </Button>
  );
}

export function Briefing(screen: PhaseProps<'briefing'>): VNode {
  const { secret } = screen.view;
  useEffect(() => playSound('reveal'), []);
  return (
    <Stage
      screen={screen}
      heading={t.briefing}
      timer="quiet"
      foot={<Ready screen={screen} label={t.gotIt} />}
    >
      {secret === null ? (
        <PixelArt art={card.art} class="impostor-lurking" />
      ) : (
        <SecretCard secret={secret} isLarge />
      )}
    </Stage>
  );
}

export function Drawing(screen: PhaseProps<'drawing'>): VNode {
  const { view, me, player } = screen;
  const { strokes, secret, cast } = view;
  const { seat, cells } = strokes.at(-1)!;
  useEffect(() => playSound(seat === me ? 'go' : 'pop'), [strokes.length]);
  useEffect(() => void (seat !== me && cells.length > 0 && playSound('paint')), [cells.length]);
  if (seat === me) return <OwnTurn key={strokes.length} {...screen} />;
  const lap = <p>{t.lap({ lap: Math.ceil(strokes.length / cast.length) })}</p>;
  return (
    <Stage
      screen={screen}
      heading={t.draws({ name: nameOf(player(seat)) })}
      timer="quiet"
      lit={seat}
      noteOn={(other) => other === seat && <Icon name="pencil" />}
      foot={
        <>
          {secret !== null && <SecretCard secret={secret} />}
          {me !== null && secret === null ? <p>{t.nextRound}</p> : lap}
        </>
      }
    >
      <Easel view={view} />
    </Stage>
  );
}

function OwnTurn(screen: PhaseProps<'drawing'>): VNode {
  const { strokes, players, cast, secret } = screen.view;
  const { seat, cells: sent } = strokes.at(-1)!;
  const [cells, setCells] = useState(sent);
  // Several touches can arrive between two renders.
  const [live] = useState({ cells });
  const [ink, colour] = [inkFor(cast), colourOf(seat, players)];
  const before = pictureOf(strokes.slice(0, -1), players);
  const send = (next: number[], isDone = false): void => {
    setCells((live.cells = next));
    void screen.send({ type: 'paint', cells: next, isDone });
  };
  const reach = ({ cells: touched, erase }: Touch): number[] => {
    const free = touched.filter(
      (cell) => before[cell] === '0' && live.cells.includes(cell) === erase,
    );
    return erase ? free : free.slice(0, ink - live.cells.length);
  };
  const onChange = (picture: string): void => {
    const own = [...picture].flatMap((paint, cell) =>
      paint !== '0' && before[cell] === '0' ? cell : [],
    );
    send([...new Set([...live.cells.filter((cell) => own.includes(cell)), ...own])]);
  };
  const foot = (
    <>
      <SecretCard secret={secret!} />
      <Button
        icon="back"
        label={t.undo}
        data-repeats
        disabled={cells.length === 0}
        onClick={() => send(cells.slice(0, -1))}
      />
      <Button variant="primary" disabled={cells.length === 0} onClick={() => send(cells, true)}>
        {t.done}
      </Button>
    </>
  );
  const picture = painted(pictureOf(visible(strokes.slice(0, -1)), players), cells, colour);
  return (
    <Stage
      screen={screen}
      heading={t.yourTurn({ left: ink - cells.length })}
      timer="urgent"
      lit={seat}
      foot={foot}
    >
      <PixelCanvas marked picture={picture} colour={colour} reach={reach} onChange={onChange} />
    </Stage>
  );
}

/** The picture is drawn again, turn by turn. A tap on a player shows their cells alone. */
export function Talking(screen: PhaseProps<'talking'>): VNode {
  const { view, now, tv } = screen;
  const [picked, setPicked] = useState<SeatId | null>(null);
  const drawn = view.strokes.filter(({ cells }) => cells.length > 0);
  const strokeMs = Math.min(LONGEST_STROKE_MS, REPLAY_MS / drawn.length);
  const replayMs = strokeMs * drawn.length;
  const elapsedMs = useElapsed(view.startsAt, now, tv ? Infinity : replayMs);
  const turn =
    picked === null && elapsedMs < replayMs ? Math.floor(elapsedMs / strokeMs) : drawn.length;
  // Nobody can tap a big screen, so it goes on to show each player's cells and the whole in turn.
  const beat = Math.floor((elapsedMs - replayMs) / (2 * LONGEST_STROKE_MS));
  const toured = tv && beat % 2 === 1 ? view.cast[(beat >> 1) % view.cast.length] : null;
  const lit = picked ?? drawn[turn]?.seat ?? toured;
  useEffect(() => playSound(drawn[turn] ? 'pop' : 'reveal'), [turn]);
  return (
    <Stage
      screen={screen}
      heading={drawn[turn] ? t.replay : t.talk}
      timer="quiet"
      lit={lit}
      onPick={(seat) => setPicked(seat === picked ? null : seat)}
      noteOn={tickFor(view)}
      foot={
        <>
          <Ready screen={screen} label={t.readyToVote} />
          {view.asked.length > 1 && <NextButton screen={screen} />}
        </>
      }
    >
      <Easel view={view} strokes={drawn.slice(0, turn + 1)} lit={lit} />
    </Stage>
  );
}

export function Voting(screen: PhaseProps<'voting'>): VNode {
  const { view, me } = screen;
  const { isOpen, vote } = useVote(screen);
  const [picked, setPicked] = useState<SeatId | null>(null);
  useEffect(() => playSound('go'), []);
  const foot = isOpen ? (
    <>
      <SecretCard secret={view.secret!} />
      <Button variant="danger" disabled={picked === null} onClick={() => vote(picked!)}>
        {t.accuse}
      </Button>
    </>
  ) : (
    <p>{t.voteCount({ done: view.done.length, all: view.asked.length })}</p>
  );
  return (
    <Stage
      screen={screen}
      heading={view.isRunoff ? t.runoff : t.vote}
      timer={isOpen ? 'urgent' : 'quiet'}
      seats={view.suspects.filter((seat) => !isOpen || seat !== me)}
      lit={isOpen ? picked : null}
      onPick={isOpen ? setPicked : undefined}
      noteOn={isOpen ? undefined : tickFor(view)}
      foot={foot}
    >
      <Easel view={view} lit={isOpen ? picked : null} />
    </Stage>
  );
}

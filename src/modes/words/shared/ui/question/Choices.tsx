import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatId } from '../../../../../engine';
import { keyOf } from '../../../../../ui/base/keys';
import { commaList, Avatar, classes, Icon, nameOf, playSound } from '../../../../../ui';
import { isRoomy, readableChoices, useKey } from '../parts/helpers';
import type { Props } from '../parts/contract';
import { useTimeUp } from '../parts/own-clock';
import { longestWord, Spelled } from './Spelled';
import { t } from '../messages';
import './choices.css';

/** From this many letters on, a choice needs the full width of a phone. */
const LONG_CHOICE = 27;

export function Pickers({
  seats,
  me,
  player,
}: Pick<Props, 'me' | 'player'> & { seats: SeatId[] }): VNode {
  const shown = seats
    .toSorted((a, b) => Number(b === me) - Number(a === me))
    .slice(0, isRoomy() ? 8 : 5);
  return (
    <span class="words-pickers" title={commaList(seats.map((seat) => nameOf(player(seat))))}>
      {shown.map((seat) => (
        <>
          <Avatar player={player(seat)} size="1.25em" />
          <bdi data-shortens class={classes(seats.length > 2 && 'sr-only')}>
            {nameOf(player(seat))}
          </bdi>
        </>
      ))}
      {seats.length > shown.length && <b>{t.more({ count: seats.length - shown.length })}</b>}
    </span>
  );
}

export interface ChoicesProps extends Props {
  enabled: boolean;
  /** Choices already known to be wrong. */
  struck?: number[];
  /** A line under a choice until the reveal. */
  note?(choice: number): ComponentChildren;
}

/** The choices that this seat may read, on the keys from 1. Give it the view's step as its key. */
export function Choices(props: ChoicesProps): VNode {
  const { view, enabled, struck = [], note, send } = props;
  const { question, reveal } = view;
  const [pressed, setPressed] = useState<number | null>(null);
  const mine = view.mine ?? pressed;
  const shown = readableChoices(question!);
  const isTimeUp = useTimeUp(props);
  const isOpen = (choice: number) =>
    enabled && !isTimeUp && !reveal && mine === null && !struck.includes(choice);

  async function choose(choice: number): Promise<void> {
    setPressed(choice);
    playSound('submit');
    if (await send({ type: 'answer', choice })) setPressed(null);
  }
  useKey((event) => {
    const key = keyOf(event);
    const labelled = shown.find(({ label }) =>
      [key, event.key].some((one) => label === one.toUpperCase()),
    );
    const choice = (labelled ?? shown[Number(key) - 1])?.choice;
    if (choice !== undefined && isOpen(choice)) void choose(choice);
  });

  return (
    <div
      class={classes(
        'words-choices',
        shown.some(({ text }) => text.length >= LONG_CHOICE) && 'words-choices-long',
        props.me !== null && 'words-choices-mine',
        shown.length > 4 && 'words-choices-many',
      )}
      style={{ '--word': longestWord(shown.map(({ text }) => text).join(' ')) }}
      role="group"
      aria-label={t.choices}
      // Long choices scroll, and a keyboard must reach them when no button takes the focus.
      tabIndex={shown.some(({ choice }) => isOpen(choice)) ? undefined : 0}
    >
      {shown.map(({ text, choice, label }) => {
        const pickers = reveal?.picks[choice] ?? [];
        const count = reveal?.counts[choice] ?? 0;
        const isRight = !!reveal && (reveal.right === choice) !== reveal.overruled.includes(choice);
        const isWrong = !isRight && (count > 0 || struck.includes(choice));
        const isPassedOver = choice !== mine && (reveal !== null || mine !== null || isTimeUp);
        return (
          <button
            key={choice}
            type="button"
            class="words-choice"
            data-state={isRight ? 'right' : isWrong ? 'wrong' : isPassedOver ? 'dim' : 'open'}
            aria-pressed={choice === mine}
            disabled={!isOpen(choice)}
            onClick={() => choose(choice)}
          >
            <span class="words-key">
              {isRight && <Icon name="check" label={t.rightAnswer} />}
              {isWrong && <Icon name="close" label={t.wrongAnswer} />}
              {!isRight && !isWrong && label}
            </span>
            <Spelled text={text} lang={question!.to} />
            {!reveal && note?.(choice)}
            {pickers.length > 0 && view.players.length > 1 && (
              <Pickers {...props} seats={pickers} />
            )}
            {count > 0 && view.anonymous && !view.alone && (
              <span class="words-pickers words-count" role="img" aria-label={t.chosenBy({ count })}>
                <Icon name="people" /> <b>{count}</b>
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

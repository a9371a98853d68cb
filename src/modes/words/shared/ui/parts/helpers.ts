import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { SeatId } from '../../../../../engine';
import { pressesControl, takeKey } from '../../../../../ui';
import { isMiss, isPass, MARKS } from '../../model/marks';
import type { View } from '../../model/view';
import type { Props } from './contract';
import { t } from '../messages';

export type ShownPlayer = View['players'][number];

/** How the revealed word went for a seat: a letter of `MARKS`. */
export const markOf = ({ players, reveal }: View, seat: SeatId | null): string | undefined =>
  reveal?.marks[players.findIndex((player) => player.seat === seat)];

/** How a mark feels to its player, whose team's pick counts as their own. */
export function moodOf(mark: string | undefined): 'right' | 'wrong' | undefined {
  if (isPass(mark) || mark === MARKS.teamRight) return 'right';
  return isMiss(mark) || mark === MARKS.teamWrong ? 'wrong' : undefined;
}

export const mayCallNext = ({ view, isOwner }: Props): boolean =>
  view.reveal !== null && (view.alone || (view.ownerPaced && isOwner));

/** For a button that must leave the focus in the field, so that a phone's keyboard stays open. */
export const keepFocus = { onMouseDown: (event: Event): void => event.preventDefault() };

/** Steps of the golden angle keep neighbours apart. The number says which team it is. */
export const teamColour = (team: number): Record<string, string> => ({
  '--team': `hsl(${(team * 137 + 10) % 360} 85% 76%)`,
});

/** A big screen has room for more players on a stage than a phone. */
export const isRoomy = (): boolean =>
  matchMedia('(min-width: 60rem) and (min-height: 40rem)').matches;

/** The best `count` players, with `featured` always among them, in an order that never changes. */
export function onStage(view: View, count: number, featured: (SeatId | null)[]): ShownPlayer[] {
  const weight = ({ seat, out }: ShownPlayer) => 2 * Number(featured.includes(seat)) - Number(out);
  const chosen = view.players
    .toSorted((a, b) => weight(b) - weight(a) || b.score - a.score)
    .slice(0, count);
  return view.players.filter((player) => chosen.includes(player));
}

/** Longer than the gap in a double tap, and shorter than reading anything. */
const SETTLE_MS = 350;

/** False for a moment after `step` changes, so that a second tap cannot hit what has just appeared. */
export function useSettled(step: number): boolean {
  const [settledStep, setSettledStep] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettledStep(step), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [step]);
  return settledStep === step;
}

/** Hears keys that no dialog or field is meant to get. */
export function useKey(onKey: (event: KeyboardEvent) => void): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest('dialog, input, select, textarea')) return;
      latest.current(event);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}

/** Space or Enter, unless a focused control is about to take it. */
export const useMainKey = (onPress: () => void, isActive = true): void =>
  useKey((event) => {
    if (!isActive) return;
    if (event.key !== ' ' && event.key !== 'Enter') return;
    if (pressesControl(event)) return;
    takeKey(event);
    onPress();
  });

/** An answer that is ready this long before the deadline is sent, so that it is not lost. */
const LAST_CALL_MS = 600;
const LAST_CALL_CHECK_MS = 100;

export function useLastCall({ view, now }: Props, isOpen: boolean, send: () => unknown): void {
  const latest = useRef(send);
  latest.current = send;
  useLayoutEffect(() => {
    if (!isOpen || view.alone) return;
    const timer = setInterval(
      () => view.endsAt - now() < LAST_CALL_MS && latest.current(),
      LAST_CALL_CHECK_MS,
    );
    return () => clearInterval(timer);
  }, [view.endsAt, isOpen]);
}

/** Such as "Word 3/10". Whatever is not a single word is a question. */
export function numbered({ number, question }: View, total?: number): string {
  const isWord = !question || !['quiz', 'gap', 'order'].includes(question.kind);
  if (total === undefined) return (isWord ? t.word : t.question)({ number });
  return (isWord ? t.wordOf : t.questionOf)({ number, total });
}

/** The choices that this seat may read, each with its place among all and the sign that it bears. */
export const readableChoices = ({
  choices,
  labels,
}: NonNullable<View['question']>): { text: string; choice: number; label: string }[] =>
  choices
    .flatMap((text, choice) => (text === null ? [] : [{ text, choice }]))
    .map((one, place) => ({ ...one, label: labels?.[one.choice] ?? `${place + 1}` }));

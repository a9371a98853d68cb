import type { SeatId } from '../../../engine';
import type { Asked, Outcome } from '../../../words/report';
import type { View } from '../view';
import { strings } from './strings';

type Row = (string | number)[];
type NameOf = (seat: SeatId) => string;

const COUNTED: Outcome[] = ['right', 'wrong', 'silent'];
const MISSES: Outcome[] = ['wrong', 'silent'];

const seatsWith = (outcomes: Outcome[], words: Asked[]): SeatId[] =>
  words.flatMap(({ answers }) =>
    answers
      .flatMap(({ outcome, seats }) => (outcomes.includes(outcome) ? seats : []))
      .sort((a, b) => a - b),
  );

const listed = (texts: string[]): string => [...new Set(texts)].join(' | ');

export function reportByPlayer({ results }: View, nameOf: NameOf): Row[] {
  const { ranking, words } = results!.report!;
  const counted = COUNTED.map((outcome) => seatsWith([outcome], words));
  const missers = words.map((asked) => seatsWith(MISSES, [asked]));
  const rows = ranking.map(({ seat, place, score, timeMs }) => [
    place,
    nameOf(seat),
    score,
    ...counted.map((seats) => seats.filter((other) => other === seat).length),
    timeMs,
    listed(words.filter((_, at) => missers[at]!.includes(seat)).map(({ word }) => word.prompt)),
  ]);
  return [strings().playerColumns, ...rows];
}

/** A word that came up more than once gets one row. */
export function reportByWord({ results }: View, nameOf: NameOf): Row[] {
  const byWord = new Map<string, Asked[]>();
  for (const asked of results!.report!.words) {
    const key = JSON.stringify([asked.word.prompt, asked.word.answer]);
    byWord.set(key, [...(byWord.get(key) ?? []), asked]);
  }
  const rows = [...byWord.values()].map((times) => [
    times[0]!.word.prompt,
    times[0]!.word.answer,
    ...COUNTED.map((outcome) => seatsWith([outcome], times).length),
    listed(seatsWith(MISSES, times).map(nameOf)),
  ]);
  return [strings().wordColumns, ...rows];
}

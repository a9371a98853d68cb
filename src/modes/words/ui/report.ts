import type { SeatId } from '../../../engine';
import { isMiss, MARKS } from '../state';
import type { View } from '../view';
import { strings } from './strings';

type Row = (string | number)[];
type NameOf = (seat: SeatId) => string;

const tally = (marks: string[]): number[] =>
  [MARKS.right, MARKS.wrong, MARKS.silent].map(
    (wanted) => marks.filter((mark) => mark === wanted).length,
  );

export function reportByPlayer({ players, results }: View, nameOf: NameOf): Row[] {
  const report = results!.report!;
  const rows = results!.ranking.map(({ seat, place, timeMs }) => {
    const column = players.findIndex((player) => player.seat === seat);
    const missed = report.filter(({ marks }) => isMiss(marks[column]));
    return [
      place,
      nameOf(seat),
      players[column]!.score,
      ...tally(report.map(({ marks }) => marks[column]!)),
      timeMs,
      [...new Set(missed.map(({ prompt }) => prompt))].join(' | '),
    ];
  });
  return [strings().playerColumns, ...rows];
}

/** A word that came up more than once gets one row. */
export function reportByWord({ players, results }: View, nameOf: NameOf): Row[] {
  const words = new Map<string, { prompt: string; answer: string; marks: string[] }>();
  for (const { prompt, answer, marks } of results!.report!) {
    const key = JSON.stringify([prompt, answer]);
    words.set(key, { prompt, answer, marks: [...(words.get(key)?.marks ?? []), ...marks] });
  }
  const rows = [...words.values()].map(({ prompt, answer, marks }) => {
    const missedBy = marks.flatMap((mark, at) =>
      isMiss(mark) ? [nameOf(players[at % players.length]!.seat)] : [],
    );
    return [prompt, answer, ...tally(marks), [...new Set(missedBy)].join(' | ')];
  });
  return [strings().wordColumns, ...rows];
}

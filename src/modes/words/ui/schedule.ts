import { FSRSAlgorithm, Rating } from 'ts-fsrs';
import type { WordCard } from '../../../storage/word-progress';

type Schedule = Omit<WordCard, 'word' | 'counted'>;

const DAY_MS = 86_400_000;
const fsrs = new FSRSAlgorithm({ enable_short_term: false });
const dayOf = (time: number): number => Math.floor(time / DAY_MS);

/** FSRS says when a known word returns. A missed one is due at once. */
export function reschedule(old: Schedule | undefined, right: boolean, now: number): Schedule {
  // FSRS refuses a review before the last one, which a clock that was set back would give.
  const reviewedAt = Math.max(now, old?.reviewedAt ?? 0);
  const days = dayOf(reviewedAt) - dayOf(old?.reviewedAt ?? reviewedAt);
  const memory = fsrs.next_state(old ?? null, days, right ? Rating.Good : Rating.Again);
  return {
    ...memory,
    known: right,
    due: right ? reviewedAt + fsrs.next_interval(memory.stability, days) * DAY_MS : now,
    reviewedAt,
    reps: (old?.reps ?? 0) + 1,
    lapses: (old?.lapses ?? 0) + Number(!!old && !right),
  };
}

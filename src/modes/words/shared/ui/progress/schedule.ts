import { createEmptyCard, fsrs, Rating, State, type CardInput } from 'ts-fsrs';
import type { WordCard } from '../../../../../storage/word-progress';

type Schedule = Omit<WordCard, 'word' | 'strength' | 'counted'>;

// Without short-term steps a card is either new or in review, so its state need not be stored.
const scheduler = fsrs({ enable_short_term: false });

const asFsrsCard = ({
  due,
  reviewedAt,
  stability,
  difficulty,
  reps,
  lapses,
}: Schedule): CardInput => ({
  ...createEmptyCard(due),
  state: State.Review,
  last_review: reviewedAt,
  stability,
  difficulty,
  reps,
  lapses,
});

/** FSRS says when a known word returns. A missed one is due at once. */
export function reschedule(old: Schedule | undefined, right: boolean, now: number): Schedule {
  // FSRS refuses a review before the last one, which a clock that was set back would give.
  const reviewedAt = Math.max(now, old?.reviewedAt ?? 0);
  const before = old ? asFsrsCard(old) : createEmptyCard(reviewedAt);
  const { card } = scheduler.next(before, reviewedAt, right ? Rating.Good : Rating.Again);
  const { stability, difficulty, reps, lapses } = card;
  const due = right ? card.due.getTime() : now;
  return { due, reviewedAt, stability, difficulty, reps, lapses };
}

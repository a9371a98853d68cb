import { createEmptyCard, fsrs, Rating, State, type CardInput } from 'ts-fsrs';
import type { WordCard } from '../../../../../storage/word-progress';

type Schedule = Omit<WordCard, 'word' | 'strength' | 'learned' | 'counted'>;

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

const DAY_MS = 86_400_000;

/** `struggled` is right, but only after a miss or at the second try. */
export type Recall = 'missed' | 'struggled' | 'right';

const RATINGS = { missed: Rating.Again, struggled: Rating.Hard, right: Rating.Good } as const;

/** FSRS says when a known word returns. A missed one is due at once. */
export function reschedule(old: Schedule | undefined, recall: Recall, now: number): Schedule {
  // FSRS refuses a review before the last one, which a clock that was set back would give.
  const reviewedAt = Math.max(now, old?.reviewedAt ?? 0);
  const before = old ? asFsrsCard(old) : createEmptyCard(reviewedAt);
  const { card } = scheduler.next(before, reviewedAt, RATINGS[recall]);
  const { stability, difficulty, reps, lapses } = card;
  const due = {
    missed: now,
    // The card's own date is kept a day after Again's, however weak the memory is.
    struggled: reviewedAt + scheduler.next_interval(stability, 0) * DAY_MS,
    right: card.due.getTime(),
  }[recall];
  return { due, reviewedAt, stability, difficulty, reps, lapses };
}

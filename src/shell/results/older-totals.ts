// Wins and bests that were stored as totals. They are only read, and every tally starts from them.
import * as v from 'valibot';
import type { Figures } from '../../kit/screens';
import { defineShelf } from '../../storage';
import { byParts } from '../../storage/shelf/parts';
import { preference } from '../../ui';

export interface Totals {
  played: number;
  wins: number;
  /** The best so far. */
  place: number | null;
  bests: Figures;
}

const AloneSchema = v.record(
  v.string(),
  v.object({
    played: v.number(),
    wins: v.number(),
    place: v.number(),
    score: v.nullable(v.number()),
  }),
);

/** By mode and level. */
const alone = preference<v.InferOutput<typeof AloneSchema>>('alone-bests', {}, (value) =>
  v.is(AloneSchema, value),
);

const ZombieSchema = v.object({ ticks: v.number(), infections: v.number(), score: v.number() });

type ZombieBests = v.InferOutput<typeof ZombieSchema>;

function bestOf(all: ZombieBests[]): ZombieBests {
  const best = (name: keyof ZombieBests): number => Math.max(...all.map((one) => one[name]));
  return { ticks: best('ticks'), infections: best('infections'), score: best('score') };
}

/** By course. */
const zombie = defineShelf({
  name: 'zombie-bests',
  version: 1,
  schema: v.object({ matchId: v.string(), bests: ZombieSchema, before: ZombieSchema }),
  parts: byParts<{ matchId: string; bests: ZombieBests; before: ZombieBests }>({
    settle: { bests: bestOf },
  }),
});

export async function olderTotals({
  mode,
  level,
  course,
}: Record<'mode' | 'level' | 'course', string | null>): Promise<Partial<Totals>[]> {
  const { score = null, ...counts } = alone.peek()[`${mode} ${level}`] ?? {};
  const courses = mode === 'zombie-pixel' ? await zombie.atHand.list() : [];
  const own = courses.flatMap((one) =>
    one.status === 'ok' && one.key === course ? one.value : [],
  );
  // A score alone does not say which course it is from, so it counts only if no other was played.
  const isScoreSure = score !== null && courses.every(({ key }) => key === course);
  return [counts, ...own.map(({ bests }) => ({ bests })), isScoreSure ? { bests: { score } } : {}];
}

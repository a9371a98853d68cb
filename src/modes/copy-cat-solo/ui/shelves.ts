import * as v from 'valibot';
import { upgradePhrases } from '../../../engine';
import { isValidPicture } from '../../../pixels/submission';
import { defineShelf } from '../../../storage';
import { byParts } from '../../../storage/shelf/parts';
import { keepPictures } from '../../../kit/pictures/ui/keepPictures';
import { AttemptSchema, LevelSchema, SeenSchema, type Attempt } from '../state';

const ProgressSchema = v.object({ level: LevelSchema, strict: v.boolean(), seen: SeenSchema });
export type Progress = v.InferOutput<typeof ProgressSchema>;

const FIRST_VISIT: Progress = { level: 'easy', strict: false, seen: [] };
const progressShelf = defineShelf({
  name: 'copy-cat-solo',
  version: 1,
  schema: ProgressSchema,
  parts: byParts<Progress>({ items: { seen: {} } }),
});

/** Keyed by match, so that a record which is delivered twice counts once. */
const sittingShelf = defineShelf({
  name: 'copy-cat-solo-rounds',
  version: 2,
  schema: v.object({ startedAt: v.number(), attempts: v.array(AttemptSchema) }),
  upgrade: upgradePhrases,
  // Of two copies of one sitting, the longer is the later.
  dateOf: ({ startedAt, attempts }) => startedAt + attempts.length,
});

export const readProgress = async (): Promise<Progress> =>
  (await progressShelf.atHand.value('progress')) ?? FIRST_VISIT;

export const saveProgress = (change: Partial<Progress>): Promise<boolean> =>
  progressShelf.update('progress', (old) => ({ ...(old ?? FIRST_VISIT), ...change }));

/** Oldest first. With `before`, it stops short of that round of that match. */
export async function readAttempts(before?: {
  matchId: string;
  round: number;
}): Promise<Attempt[]> {
  return (await sittingShelf.atHand.list())
    .filter((reading) => reading.status === 'ok')
    .sort((a, b) => a.value.startedAt - b.value.startedAt)
    .flatMap(({ key, value }) =>
      key === before?.matchId ? value.attempts.slice(0, before.round - 1) : value.attempts,
    );
}

export async function keepAttempts(record: unknown, matchId: string): Promise<void> {
  const parsed = v.safeParse(v.array(AttemptSchema), record);
  if (!parsed.success) return;
  const attempts = parsed.output;
  await sittingShelf.update(matchId, (old) => ({
    startedAt: old?.startedAt ?? Date.now(),
    attempts,
  }));
  await keepPictures(attempts.slice(-1).filter(({ picture }) => isValidPicture(picture)));
}

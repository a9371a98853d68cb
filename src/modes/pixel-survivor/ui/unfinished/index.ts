// The home screen loads this, so it reads the saves without the rules that would check them.
import * as v from 'valibot';
import { listRecords } from '../../../../storage/database/records';
import type { Unfinished } from '../../../../kit/screens';
import { today } from '../dates';
import { t } from './messages';

const GlimpseSchema = v.object({
  value: v.object({
    daily: v.nullable(v.string()),
    playedAt: v.optional(v.number(), 0),
    snapshot: v.object({
      state: v.object({ day: v.number(), scene: v.object({ phase: v.string() }) }),
    }),
  }),
});

export async function unfinished(): Promise<Unfinished[]> {
  const { records } = await listRecords('survivor-runs');
  return records.flatMap(([id, record]) => {
    const glimpse = v.safeParse(GlimpseSchema, record);
    if (!glimpse.success) return [];
    const { daily, playedAt, snapshot } = glimpse.output.value;
    const { day, scene } = snapshot.state;
    const isUnbegun = scene.phase === 'character';
    if (scene.phase === 'summary' || (isUnbegun && daily && daily !== today())) return [];
    const place = isUnbegun ? t.drawing : t.day({ day });
    return { id, detail: daily ? `${t.daily} · ${place}` : place, playedAt };
  });
}

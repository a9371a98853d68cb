import * as v from 'valibot';
import { BOT_LEVELS, PRESENCES, type Mode } from './contract';

export const SNAPSHOT_FORMAT = 1;

export const SeatIdSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff));
export const SettingValuesSchema = v.record(
  v.string(),
  v.union([v.number(), v.boolean(), v.string()]),
);
const RandomStateSchema = v.tuple([v.number(), v.number(), v.number(), v.number()]);

/** One format for solo saves, a host's reload and handover. */
export const SnapshotSchema = v.object({
  format: v.number(),
  mode: v.string(),
  version: v.number(),
  settings: SettingValuesSchema,
  seats: v.array(v.object({ id: SeatIdSchema, bot: v.nullable(v.picklist(BOT_LEVELS)) })),
  presence: v.record(v.string(), v.picklist(PRESENCES)),
  /** Seats that were given up before the match's last screen. */
  forfeits: v.optional(v.array(SeatIdSchema)),
  /** The ids that `ctx.deal` has given, oldest first. */
  dealt: v.optional(v.array(v.string())),
  now: v.number(),
  keySince: v.number(),
  random: RandomStateSchema,
  botRandom: RandomStateSchema,
  bots: v.array(
    v.object({ seat: SeatIdSchema, memory: v.unknown(), thinkAt: v.nullable(v.number()) }),
  ),
  state: v.unknown(),
});
export type Snapshot = v.InferOutput<typeof SnapshotSchema>;

/** Checks a snapshot from storage or another device, and upgrades one of an older version. */
export function readSnapshot(mode: Mode, data: unknown): Snapshot | 'damaged' | 'newer' {
  const head = v.safeParse(v.pick(SnapshotSchema, ['format', 'version']), data);
  if (!head.success) return 'damaged';
  if (head.output.format > SNAPSHOT_FORMAT || head.output.version > mode.version) return 'newer';

  const parsed = v.safeParse(SnapshotSchema, data);
  if (!parsed.success || parsed.output.mode !== mode.id) return 'damaged';
  let { state } = parsed.output;
  try {
    if (parsed.output.version < mode.version) state = mode.upgrade?.(state, parsed.output.version);
  } catch {
    return 'damaged';
  }
  return v.is(mode.states, state) ? { ...parsed.output, version: mode.version, state } : 'damaged';
}

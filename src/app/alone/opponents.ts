// Whom a device plays against when it is alone, and how it has fared.
import * as v from 'valibot';
import {
  BOT_LEVELS,
  withDefaults,
  type BotLevel,
  type Placing,
  type SettingValues,
} from '../../engine';
import { preference } from '../../ui';
import { isNewTo } from '../play/HowTo';
import type { LoadedMode } from '../play/modes';
import { usualSettings } from '../play/usual-settings';

/** Enough for a ranking to mean something. */
const USUAL_SEATS = 4;

const OpponentsSchema = v.object({ level: v.picklist(BOT_LEVELS), bots: v.number() });
export type Opponents = v.InferOutput<typeof OpponentsSchema>;

const BestSchema = v.object({
  played: v.number(),
  wins: v.number(),
  place: v.number(),
  score: v.nullable(v.number()),
  /** The latest results to have been counted, which a reload shows again. */
  counted: v.string(),
  isNew: v.boolean(),
});
export type Best = v.InferOutput<typeof BestSchema>;

const byKey =
  <T>(schema: v.GenericSchema<T>) =>
  (value: unknown): boolean =>
    v.is(v.record(v.string(), schema), value);
const chosen = preference<Record<string, Opponents>>('alone-opponents', {}, byKey(OpponentsSchema));
const bests = preference<Record<string, Best>>('alone-bests', {}, byKey(BestSchema));

export function opponentsOf({ card }: LoadedMode): Opponents {
  const { min, max } = card.seats;
  const { level = 'easy', bots = card.alone?.bots ?? USUAL_SEATS - 1 } =
    chosen.value[card.id] ?? {};
  return { level, bots: Math.min(max - 1, Math.max(min - 1, bots)) };
}

export function chooseOpponents(mode: string, opponents: Opponents): void {
  chosen.value = { ...chosen.value, [mode]: opponents };
}

/** The bots and settings of the next match. */
export function lineUp(loaded: LoadedMode): { bots: BotLevel[]; settings: SettingValues } {
  const { card, mode } = loaded;
  const first = isNewTo(card.id) ? card.alone?.firstSettings : {};
  const settings = withDefaults(mode.settings, { ...usualSettings.value[card.id], ...first });
  const { level, bots } = opponentsOf(loaded);
  const length = mode.fillTo ? Math.min(mode.fillTo(settings), card.seats.max) - 1 : bots;
  return { settings, bots: Array.from({ length }, () => level) };
}

/** Counts one results screen, once, towards the best against bots of that level. */
export function countResult(
  mode: string,
  level: BotLevel,
  id: string,
  { place, score }: Placing,
): Best {
  const key = `${mode} ${level}`;
  const old = bests.peek()[key];
  if (old?.counted === id) return old;
  const isHigher = score !== undefined && score > (old?.score ?? -Infinity);
  const best = {
    played: (old?.played ?? 0) + 1,
    wins: (old?.wins ?? 0) + (place === 1 ? 1 : 0),
    place: Math.min(place, old?.place ?? place),
    score: isHigher ? score : (old?.score ?? null),
    counted: id,
    isNew: !!old && (isHigher || place < old.place),
  };
  bests.value = { ...bests.peek(), [key]: best };
  return best;
}

import { PERILS } from '../content/rulesets';
import { UNLOCKS } from '../content/unlocks';
import { clamp } from '../rules/stats';
import type { Ghost, Legacy } from '../rules/state';
import { newlyUnlocked, unlockedBy } from './feats';
import type { PastHero } from './record';

/** Everything is in a daily run and nobody haunts it, so it is the same on every device. */
export const DAILY_LEGACY: Legacy = { unlocked: [...UNLOCKS], fresh: [], ghost: null };

/** The last hero to fall whom nobody has laid to rest. `heroes` is newest first. */
export function ghostAmong(heroes: PastHero[]): Ghost | null {
  const atRest = new Set(heroes.map(({ laidToRest }) => laidToRest));
  const fallen = heroes.find(({ id, won, endedBy }) => endedBy && !won && !atRest.has(id));
  if (!fallen) return null;
  const { id, day, picture, abilities, relics } = fallen;
  return { id, day, picture, abilities, relics };
}

/** What the runs so far, newest first, leave to a new adventure. */
export function legacyOf(heroes: PastHero[]): Legacy {
  const [last, ...earlier] = heroes;
  return {
    unlocked: unlockedBy(heroes),
    fresh: last ? newlyUnlocked(last, earlier) : [],
    ghost: ghostAmong(heroes),
  };
}

/** A win opens the peril above its own. */
export const highestPeril = (heroes: PastHero[]): number =>
  heroes.reduce(
    (highest, { won, peril }) => (won ? clamp(peril + 1, highest, PERILS.length) : highest),
    0,
  );

import { tableOf } from './types';

interface Ruleset {
  /** Monsters grow ever faster, because a hero's relics and levels multiply each other. */
  hpFactor(day: number): number;
  attackBonus(day: number): number;
}

export const RULESETS = tableOf<Ruleset>()({
  adventure: {
    hpFactor: (day) => 0.95 + 0.08 * day + 0.0036 * day ** 2,
    attackBonus: (day) => 16.5 * day + 0.16 * day ** 2,
  },
  classic: {
    hpFactor: (day) => 0.95 + 0.045 * day + 0.0028 * day ** 2,
    attackBonus: (day) => 4 * day + 0.22 * day ** 2,
  },
});
export type RulesetId = keyof typeof RULESETS;

export type Hardship = 'roadDamage' | 'prices' | 'bossHp' | 'lessSleep' | 'bossDamage';

/** The harder levels of an adventure. Each keeps the hardships of those before it. */
// prettier-ignore
export const PERILS: { hardship: Hardship; percent: number }[] = [
  { hardship: 'roadDamage', percent: 15 },
  { hardship: 'prices', percent: 40 },
  { hardship: 'bossHp', percent: 15 },
  { hardship: 'lessSleep', percent: 40 },
  { hardship: 'bossDamage', percent: 20 },
];

/** As a share: 0.15 for 15%, and 0 below the peril that brings it. */
export const hardshipAt = (peril: number, hardship: Hardship): number =>
  (PERILS.slice(0, peril).find((level) => level.hardship === hardship)?.percent ?? 0) / 100;

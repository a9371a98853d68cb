import type { Localised } from '../../../engine';
import { tableOf, text } from './types';

interface Ruleset {
  name: Localised;
  /** Monsters grow ever faster, because a hero's relics and levels multiply each other. */
  hpFactor(day: number): number;
  attackBonus(day: number): number;
}

export const RULESETS = tableOf<Ruleset>()({
  adventure: {
    name: text('Adventure', 'Abenteuer'),
    hpFactor: (day) => 0.95 + 0.08 * day + 0.0036 * day ** 2,
    attackBonus: (day) => 16.5 * day + 0.16 * day ** 2,
  },
  classic: {
    name: text('Classic', 'Klassisch'),
    hpFactor: (day) => 0.95 + 0.045 * day + 0.0028 * day ** 2,
    attackBonus: (day) => 4 * day + 0.22 * day ** 2,
  },
});
export type RulesetId = keyof typeof RULESETS;

export type Hardship = 'roadDamage' | 'prices' | 'bossHp' | 'lessSleep' | 'bossDamage';

/** The harder levels of an adventure. Each keeps the hardships of those before it. */
// prettier-ignore
export const PERILS: { name: Localised; hardship: Hardship; percent: number }[] = [
  { name: text('Hungry Beasts', 'Hungrige Bestien'), hardship: 'roadDamage', percent: 15 },
  { name: text('Lean Times', 'Magere Zeiten'), hardship: 'prices', percent: 40 },
  { name: text('Old Tyrants', 'Alte Tyrannen'), hardship: 'bossHp', percent: 15 },
  { name: text('Cold Nights', 'Kalte Nächte'), hardship: 'lessSleep', percent: 40 },
  { name: text('The Red Moon', 'Der Rote Mond'), hardship: 'bossDamage', percent: 20 },
];

/** As a share: 0.15 for 15%, and 0 below the peril that brings it. */
export const hardshipAt = (peril: number, hardship: Hardship): number =>
  (PERILS.slice(0, peril).find((level) => level.hardship === hardship)?.percent ?? 0) / 100;

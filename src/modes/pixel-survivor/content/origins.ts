import type { Localised } from '../../../engine';
import type { AbilityId } from './abilities';
import { tableOf, text, type Element, type Modifiers } from './types';

interface Affinity {
  name: Localised;
  /** Palette indices. */
  colours: number[];
  strong?: Element;
  weak?: Element;
  /** What a hero of this element knows from the start. */
  ability: AbilityId;
}

// prettier-ignore
export const AFFINITIES: Record<Element, Affinity> = {
  fire: { name: text('Fire', 'Feuer'), colours: [5, 6], strong: 'earth', weak: 'water', ability: 'fireball' },
  water: { name: text('Water', 'Wasser'), colours: [11, 12], strong: 'fire', weak: 'earth', ability: 'frost' },
  earth: { name: text('Earth', 'Erde'), colours: [9, 10, 15], strong: 'water', weak: 'air', ability: 'rockfall' },
  air: { name: text('Air', 'Luft'), colours: [3, 4], strong: 'earth', weak: 'fire', ability: 'gale' },
  light: { name: text('Light', 'Licht'), colours: [7, 8], strong: 'dark', ability: 'sunbeam' },
  dark: { name: text('Dark', 'Schatten'), colours: [1, 13], strong: 'light', ability: 'leech' },
  neutral: { name: text('Neutral', 'Neutral'), colours: [2, 14], ability: 'smash' },
};

interface Trait {
  name: Localised;
  /** Added to the base damage of 5. */
  damage: number;
  modifiers: Modifiers;
}

// prettier-ignore
export const TRAITS = tableOf<Trait>()({
  aggressive: { name: text('Aggressive', 'Aggressiv'), damage: 1, modifiers: { attack: 5, defence: -12 } },
  defensive: { name: text('Defensive', 'Defensiv'), damage: -1, modifiers: { defence: 10, guard: 10, speed: -5 } },
  swift: { name: text('Swift', 'Flink'), damage: 0, modifiers: { speed: 15, maxHp: -5 } },
  lucky: { name: text('Lucky', 'Glückspilz'), damage: 0, modifiers: { luck: 10, crit: 1 } },
  balanced: { name: text('Balanced', 'Ausgewogen'), damage: 0, modifiers: {} },
  // Its modifiers are rolled from the picture.
  chaotic: { name: text('Chaotic', 'Chaotisch'), damage: 0, modifiers: {} },
});
export type TraitId = keyof typeof TRAITS;

import type { AbilityId } from './abilities';
import { tableOf, type Element, type Modifiers } from './types';

interface Affinity {
  /** Palette indices. */
  colours: number[];
  strong?: Element;
  weak?: Element;
  /** What a hero of this element knows from the start. */
  ability: AbilityId;
}

// prettier-ignore
export const AFFINITIES: Record<Element, Affinity> = {
  fire: { colours: [5, 6], strong: 'earth', weak: 'water', ability: 'fireball' },
  water: { colours: [11, 12], strong: 'fire', weak: 'earth', ability: 'frost' },
  earth: { colours: [9, 10, 15], strong: 'water', weak: 'air', ability: 'rockfall' },
  air: { colours: [3, 4], strong: 'earth', weak: 'fire', ability: 'gale' },
  light: { colours: [7, 8], strong: 'dark', ability: 'sunbeam' },
  dark: { colours: [1, 13], strong: 'light', ability: 'leech' },
  neutral: { colours: [2, 14], ability: 'smash' },
};

interface Trait {
  /** Added to the base damage of 5. */
  damage: number;
  modifiers: Modifiers;
}

// prettier-ignore
export const TRAITS = tableOf<Trait>()({
  aggressive: { damage: 1, modifiers: { attack: 5, defence: -12 } },
  defensive: { damage: -1, modifiers: { defence: 10, guard: 10, speed: -5 } },
  swift: { damage: 0, modifiers: { speed: 15, maxHp: -5 } },
  lucky: { damage: 0, modifiers: { luck: 10, crit: 1 } },
  balanced: { damage: 0, modifiers: {} },
  // Its modifiers are rolled from the picture.
  chaotic: { damage: 0, modifiers: {} },
});
export type TraitId = keyof typeof TRAITS;

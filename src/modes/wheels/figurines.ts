export const FIGURINES = ['warrior', 'mage', 'archer', 'engineer', 'assassin', 'priest'] as const;
export type Figurine = (typeof FIGURINES)[number];

export const RANKS = ['bronze', 'silver', 'gold'] as const;
export type Rank = (typeof RANKS)[number];

export const START_CROWN = 10;
export const MAX_CROWN = 12;
export const MAX_BULWARK = 5;
export const XP_PER_RANK = 10;
export const XP_PER_ACTION = 2;
export const BOMB_DAMAGE = 2;
export const ENGINEER_BUILDS = 2;

/** The two sets of numbers that the figurines can play by. */
export const FIGURES = ['balanced', 'original'] as const;
export type Figures = (typeof FIGURES)[number];

export interface Stats {
  cost: number;
  /** Damage to the other crown, or what the Priest heals of her own. */
  crown: number;
  bulwark: number;
  /** The Mage's high fireball, or the energy that the Assassin takes and the Priest gives. */
  extra: number;
}

type ByRank = readonly [bronze: number, silver: number, gold: number];

export const STATS: Record<Figures, Record<Figurine, Record<keyof Stats, ByRank>>> = {
  balanced: {
    warrior: { cost: [3, 3, 3], crown: [3, 6, 7], bulwark: [3, 5, 5], extra: [0, 0, 0] },
    mage: { cost: [5, 4, 4], crown: [3, 4, 6], bulwark: [2, 3, 4], extra: [1, 2, 3] },
    archer: { cost: [4, 3, 3], crown: [3, 5, 6], bulwark: [1, 1, 2], extra: [0, 0, 0] },
    engineer: { cost: [4, 4, 3], crown: [2, 3, 4], bulwark: [3, 5, 5], extra: [0, 0, 0] },
    assassin: { cost: [3, 3, 3], crown: [1, 2, 3], bulwark: [1, 1, 1], extra: [1, 1, 1] },
    priest: { cost: [4, 3, 2], crown: [2, 2, 3], bulwark: [0, 0, 0], extra: [1, 1, 2] },
  },
  original: {
    warrior: { cost: [3, 3, 3], crown: [3, 5, 7], bulwark: [3, 5, 5], extra: [0, 0, 0] },
    mage: { cost: [5, 4, 4], crown: [2, 4, 6], bulwark: [2, 3, 4], extra: [1, 2, 3] },
    archer: { cost: [4, 3, 3], crown: [3, 4, 6], bulwark: [1, 2, 3], extra: [0, 0, 0] },
    engineer: { cost: [4, 4, 3], crown: [1, 2, 4], bulwark: [3, 5, 5], extra: [0, 0, 0] },
    assassin: { cost: [3, 3, 3], crown: [1, 2, 2], bulwark: [1, 1, 1], extra: [1, 1, 2] },
    priest: { cost: [4, 3, 3], crown: [1, 1, 2], bulwark: [0, 0, 0], extra: [1, 1, 2] },
  },
};

/** The lowest bulwark that stops a figurine's shot. The others are never stopped. */
export const BLOCKED_BY = { warrior: 1, mage: 1, archer: 3, engineer: 1 } as const;
export type Shooter = keyof typeof BLOCKED_BY;

export const stat = (
  figures: Figures,
  hero: { figurine: Figurine; rank: Rank },
  name: keyof Stats,
): number => STATS[figures][hero.figurine][name][RANKS.indexOf(hero.rank)]!;

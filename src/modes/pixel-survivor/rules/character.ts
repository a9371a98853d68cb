import { Random } from '../../../engine';
import { CELLS, type Picture } from '../../../pixels/picture';
import { AFFINITIES, TRAITS, type TraitId } from '../content/origins';
import {
  CORE_STATS,
  ELEMENTS,
  STATS,
  type CoreStat,
  type Element,
  type Modifiers,
  type Stat,
} from '../content/types';
import type { Hero } from './state';
import { countOf, measure, type Measures } from './measure';

/** Every drawing gets this many points; it only decides where they go. */
export const BUDGET = 150;
/** A stat is `start + points × rate`. A point is meant to be worth the same everywhere. */
const WORTH: Record<CoreStat, [start: number, rate: number]> = {
  maxHp: [42, 0.9],
  attack: [0, 1.5],
  defence: [4, 0.5],
  speed: [0, 1.2],
  luck: [0, 1.1],
};
const DOMINANT_SHARE = 0.4;

export interface Character {
  measures: Measures;
  points: Record<CoreStat, number>;
  stats: Record<Stat, number>;
  element: Element;
  /** The share of the cells that the strongest family of colours has. */
  elementShare: number;
  trait: TraitId;
  traitModifiers: Modifiers;
}

function sharePoints({ painted, symmetry, density, colours }: Measures): Character['points'] {
  const claims = [
    painted / CELLS,
    1 - symmetry,
    symmetry * (0.4 + 0.6 * density),
    1 - (density + painted / CELLS) / 2,
    Math.min(1, Math.max(0, colours - 1) / 6),
  ].map((claim) => claim + 0.35);
  const total = claims.reduce((sum, claim) => sum + claim);
  // Rounding the running sum keeps the budget exact.
  let running = 0;
  const upTo = claims.map((claim) => Math.round((BUDGET * (running += claim)) / total));
  return Object.fromEntries(
    CORE_STATS.map((stat, at) => [stat, upTo[at]! - (upTo[at - 1] ?? 0)]),
  ) as Character['points'];
}

function findElement(measures: Measures): [Element, share: number] {
  const [first, second] = ELEMENTS.map((element): [Element, number] => [
    element,
    countOf(measures, AFFINITIES[element].colours) / (measures.painted || 1),
  ]).sort((a, b) => b[1] - a[1]);
  const share = first![1];
  return [share >= DOMINANT_SHARE && share > second![1] ? first![0] : 'neutral', share];
}

function findTrait(measures: Measures): TraitId {
  const { painted, colours, symmetry, density, noise } = measures;
  const warmth = countOf(measures, [5, 6, 7, 8]) / (painted || 1);
  if (painted >= 12 && colours >= 3 && noise >= 0.65) return 'chaotic';
  if (colours >= 5) return 'lucky';
  if (symmetry <= 0.6 && warmth >= 0.4) return 'aggressive';
  if (painted > 0 && density <= 0.5) return 'swift';
  if (symmetry >= 0.85 && density >= 0.75) return 'defensive';
  return 'balanced';
}

/** Two stats gain points and two lose fewer, since a noisy picture spends its budget badly. */
function chaos(picture: Picture): Modifiers {
  const stats = Random.from(picture).shuffled(CORE_STATS);
  return Object.fromEntries(
    [16, 8, -4, -6].map((points, at) => [stats[at], Math.round(points * WORTH[stats[at]!][1])]),
  );
}

export function analyse(picture: Picture): Character {
  const measures = measure(picture);
  const points = sharePoints(measures);
  const [element, elementShare] = findElement(measures);
  const trait = findTrait(measures);
  const traitModifiers = trait === 'chaotic' ? chaos(picture) : TRAITS[trait].modifiers;
  const stats = { maxMana: 10, crit: 0, guard: 0 } as Character['stats'];
  for (const stat of CORE_STATS) {
    stats[stat] = Math.round(WORTH[stat][0] + points[stat] * WORTH[stat][1]);
  }
  for (const stat of STATS) stats[stat] = Math.max(0, stats[stat] + (traitModifiers[stat] ?? 0));
  return { measures, points, stats, element, elementShare, trait, traitModifiers };
}

export function createHero(picture: Picture): Hero {
  const { stats, element, trait } = analyse(picture);
  return {
    picture,
    element,
    trait,
    base: stats,
    hp: stats.maxHp,
    mana: stats.maxMana,
    shield: 0,
    level: 1,
    xp: 0,
    gold: 20,
    momentum: 0,
    effects: [],
    relics: [],
    abilities: [AFFINITIES[element].ability],
    honed: [],
    potions: ['tonic'],
  };
}

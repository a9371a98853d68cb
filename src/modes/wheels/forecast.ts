import { mapPair, other, SLOTS, type Pair, type Side } from './board';
import { RANKS, stat, XP_PER_RANK } from './figurines';
import type { Gains } from './panels';

/** Which heroes these gains will set off, unless the opponent's Assassin interferes. */
export function actingHeroes(side: Side, gains: Gains): Pair<boolean> {
  const heroes = mapPair([...SLOTS], (slot) => {
    const { figurine, rank, xp, energy } = side.heroes[slot];
    const next = xp + gains.xp[slot] >= XP_PER_RANK && RANKS[RANKS.indexOf(rank) + 1];
    const hero = { figurine, rank: next || rank };
    return { ...hero, lacks: stat(hero, 'cost') - energy - gains.energy[slot] };
  });
  return mapPair([...SLOTS], (slot) => {
    const [hero, partner] = [heroes[slot], heroes[other(slot)]];
    // An Assassin's step comes before the Priest's gift.
    const isBlessed =
      partner.figurine === 'priest' && partner.lacks <= 0 && hero.figurine !== 'assassin';
    return hero.lacks <= (isBlessed ? stat(partner, 'extra') : 0);
  });
}

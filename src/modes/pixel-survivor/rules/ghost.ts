import { ABILITIES, type AbilityId } from '../content/abilities';
import type { Fighter, Ghost } from './state';
import { analyse } from './character';

/** An even share of a drawing's points. */
const USUAL_POINTS = 30;

/** Gives a monster of the day's strength the element and the leanings of a drawing. */
export function shapedBy({ picture }: Ghost, monster: Fighter): Fighter {
  const { points, stats, element } = analyse(picture);
  const maxHp = Math.round(monster.hp * (1 + (points.maxHp - USUAL_POINTS) / 100));
  const base = {
    ...monster.base,
    maxHp,
    attack: monster.base.attack + points.attack - USUAL_POINTS,
    defence: Math.round(stats.defence / 2),
    speed: stats.speed,
  };
  return { ...monster, element, base, hp: maxHp };
}

/** The blows that it knew, but for those that only a hero can deal: stuns, theft and sacrifice. */
export function hauntingMoves({ abilities }: Ghost): AbilityId[] {
  const usable = abilities.filter((id) => {
    const { power, then } = ABILITIES[id];
    return power && then?.foe !== 'stunned' && !then?.gold && !then?.hp;
  });
  return usable.length > 0 ? usable : ['smash'];
}

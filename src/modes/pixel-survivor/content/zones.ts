import type { BossId } from './bosses';
import type { MonsterId } from './monsters';
import type { Element } from './types';

export interface Zone {
  id: 'forest' | 'cave' | 'volcano';
  /** The boss waits on this day. */
  lastDay: number;
  /** Fighters of this element are at home here. */
  element: Element;
  monsters: MonsterId[];
  /** An adventure meets either; a classic run the first. */
  bosses: [BossId, BossId];
}

export const LAST_DAY = 30;

export const ZONES: readonly Zone[] = [
  {
    id: 'forest',
    lastDay: 10,
    element: 'earth',
    monsters: ['slime', 'rat', 'hornet', 'sporecap', 'wolf', 'toad', 'owl', 'stag'],
    bosses: ['oak', 'moth'],
  },
  {
    id: 'cave',
    lastDay: 20,
    element: 'water',
    monsters: ['crab', 'bat', 'jelly', 'skeleton', 'spider', 'ghost', 'golem', 'angler'],
    bosses: ['kraken', 'lich'],
  },
  {
    id: 'volcano',
    lastDay: LAST_DAY,
    element: 'fire',
    monsters: ['wisp', 'imp', 'beetle', 'vulture', 'boar', 'knight', 'cyclops', 'phoenix'],
    bosses: ['dragon', 'titan'],
  },
];

export const zoneOn = (day: number): Zone => ZONES.find((zone) => day <= zone.lastDay)!;

import { BOSSES, isBoss } from '../content/bosses';
import { ITEMS } from '../content/items';
import { MONSTERS, type MonsterId } from '../content/monsters';
import { idsOf } from '../content/types';
import { UNLOCKS, type UnlockId } from '../content/unlocks';
import { ZONES } from '../content/zones';
import type { PastHero } from './record';

type Measure = (heroes: PastHero[]) => number;

export interface Feat {
  goal: number;
  progress: Measure;
}

const inAll =
  (count: (hero: PastHero) => number | boolean): Measure =>
  (heroes) =>
    heroes.reduce((sum, hero) => sum + Number(count(hero)), 0);
const inOneRun =
  (count: (hero: PastHero) => number): Measure =>
  (heroes) =>
    heroes.reduce((most, hero) => Math.max(most, count(hero)), 0);
const kindsOf =
  (list: (hero: PastHero) => string[]): Measure =>
  (heroes) =>
    new Set(heroes.flatMap(list)).size;
const slaying = (fits: (id: MonsterId) => boolean): Measure =>
  inAll(({ tally }) => tally.slain.some(fits));
const bossIn = (zone: number): Measure =>
  slaying((id) => isBoss(id) && ZONES[zone]!.bosses.includes(id));
const reachingTheBoss = (field: 'element' | 'trait'): Measure =>
  kindsOf((hero) => (hero.day >= ZONES[0]!.lastDay ? [hero[field]] : []));

/** Each feat, under the id of what it unlocks. Roughly in the order in which they come. */
// prettier-ignore
export const FEATS: Record<UnlockId, Feat> = {
  heirloom: { goal: 1, progress: inAll(({ endedBy }) => endedBy !== null) },
  parry: { goal: 1, progress: bossIn(0) },
  lantern: { goal: 1, progress: slaying((id) => id === 'revenant') },
  pilfer: { goal: 30, progress: inAll(({ tally }) => tally.slain.length) },
  icicle: { goal: 1, progress: bossIn(1) },
  laststand: { goal: 1, progress: inAll(({ tally }) => tally.closeCalls) },
  smith: { goal: 11, progress: inOneRun(({ level }) => level) },
  egg: { goal: 24, progress: kindsOf(({ tally }) => tally.met) },
  dice: { goal: 3, progress: inAll(({ daily, endedBy }) => daily !== null && endedBy !== null) },
  shell: { goal: 5, progress: inAll(({ tally }) => tally.drawn) },
  bloodprice: { goal: 5, progress: inAll(({ tally }) => tally.broken) },
  daring: { goal: 1, progress: inAll(({ won }) => won) },
  rainbow: { goal: 4, progress: reachingTheBoss('element') },
  witch: { goal: 4, progress: reachingTheBoss('trait') },
  blight: { goal: 120, progress: inOneRun(({ tally }) => tally.lingering) },
  meteor: { goal: 80, progress: inOneRun(({ tally }) => tally.bestHit) },
  // A relic that is used up does not count, since a feat once earned must stay.
  dowry: { goal: 10, progress: inOneRun(({ relics }) => relics.filter((id) => !ITEMS[id].boon && !ITEMS[id].revives).length) },
  feather: { goal: 1, progress: slaying((id) => MONSTERS[id].rarity === 'legendary') },
  thirst: { goal: 120, progress: inAll(({ tally }) => tally.slain.length) },
  patience: { goal: idsOf(BOSSES).length, progress: kindsOf(({ tally }) => tally.slain.filter(isBoss)) },
  skull: { goal: 1, progress: inAll(({ won, peril }) => won && peril >= 2) },
};

export const unlockedBy = (heroes: PastHero[]): UnlockId[] =>
  UNLOCKS.filter((id) => FEATS[id].progress(heroes) >= FEATS[id].goal);

/** What this hero adds to the feats of the others. */
export function newlyUnlocked(hero: PastHero, others: PastHero[]): UnlockId[] {
  const known = unlockedBy(others);
  return unlockedBy([hero, ...others]).filter((id) => !known.includes(id));
}

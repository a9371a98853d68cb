import type { Localised } from '../../../engine';
import { BOSSES, isBoss } from '../content/bosses';
import { ITEMS } from '../content/items';
import { MONSTERS, type MonsterId } from '../content/monsters';
import { idsOf, text } from '../content/types';
import { UNLOCKS, type UnlockId } from '../content/unlocks';
import { ZONES } from '../content/zones';
import { CLOSE_CALL_HP } from '../rules/combat';
import type { PastHero } from './record';

type Measure = (heroes: PastHero[]) => number;

export interface Feat {
  name: Localised;
  /** `#` stands for the goal. */
  task: Localised;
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
  heirloom: { name: text('First Steps', 'Erste Schritte'), task: text('Play a run to its end', 'Spiele eine Reise bis zum Ende'), goal: 1, progress: inAll(({ endedBy }) => endedBy !== null) },
  parry: { name: text('Out of the Woods', 'Aus dem Gröbsten'), task: text('Beat a boss of Tanglewood', 'Besiege einen Boss im Wirrwald'), goal: 1, progress: bossIn(0) },
  lantern: { name: text('Rest in Peace', 'Ruhe in Frieden'), task: text('Beat the ghost of a fallen hero', 'Besiege den Geist einer gefallenen Figur'), goal: 1, progress: slaying((id) => id === 'revenant') },
  pilfer: { name: text('Hunter', 'Auf der Pirsch'), task: text('Beat # monsters in all', 'Besiege insgesamt # Monster'), goal: 30, progress: inAll(({ tally }) => tally.slain.length) },
  icicle: { name: text('Coming Up for Air', 'Wieder aufgetaucht'), task: text('Beat a boss of the Sunken Caves', 'Besiege einen Boss in den Flutgrotten'), goal: 1, progress: bossIn(1) },
  laststand: { name: text('By a Whisker', 'Um Haaresbreite'), task: text(`Win a fight with ${CLOSE_CALL_HP} HP or less`, `Gewinne einen Kampf mit höchstens ${CLOSE_CALL_HP} LP`), goal: 1, progress: inAll(({ tally }) => tally.closeCalls) },
  smith: { name: text('Veteran', 'Alter Hase'), task: text('Reach level #', 'Erreiche Stufe #'), goal: 11, progress: inOneRun(({ level }) => level) },
  egg: { name: text('Naturalist', 'Naturkunde'), task: text('Meet # kinds of monster', 'Begegne # Arten von Monstern'), goal: 24, progress: kindsOf(({ tally }) => tally.met) },
  dice: { name: text('Regular', 'Stammgast'), task: text('Finish # daily runs', 'Beende # Tagesreisen'), goal: 3, progress: inAll(({ daily, endedBy }) => daily !== null && endedBy !== null) },
  shell: { name: text('Quick on the Draw', 'Flinker Stift'), task: text('Pass # events with a drawing', 'Bestehe # Ereignisse mit einer Zeichnung'), goal: 5, progress: inAll(({ tally }) => tally.drawn) },
  bloodprice: { name: text('Not So Fast', 'Nicht so hastig'), task: text('Break # moves of bosses', 'Brich # Züge von Bossen'), goal: 5, progress: inAll(({ tally }) => tally.broken) },
  daring: { name: text('Survivor', 'Überlebt'), task: text('Win a run', 'Gewinne eine Reise'), goal: 1, progress: inAll(({ won }) => won) },
  rainbow: { name: text('All the Colours', 'Farbenfroh'), task: text('Reach day 10 with # elements', 'Erreiche Tag 10 mit # Elementen'), goal: 4, progress: reachingTheBoss('element') },
  witch: { name: text('Many Faces', 'Viele Gesichter'), task: text('Reach day 10 with # traits', 'Erreiche Tag 10 mit # Wesensarten'), goal: 4, progress: reachingTheBoss('trait') },
  blight: { name: text('Slow Burn', 'Schwelbrand'), task: text('Deal # damage by poison and burns in one run', 'Richte auf einer Reise # Schaden mit Gift und Brand an'), goal: 120, progress: inOneRun(({ tally }) => tally.lingering) },
  meteor: { name: text('Heavy Hitter', 'Volltreffer'), task: text('Deal # damage with one hit', 'Richte # Schaden mit einem Treffer an'), goal: 80, progress: inOneRun(({ tally }) => tally.bestHit) },
  // A relic that is used up does not count, since a feat once earned must stay.
  dowry: { name: text('Magpie', 'Elster'), task: text('Carry # lasting relics', 'Trage # bleibende Relikte'), goal: 10, progress: inOneRun(({ relics }) => relics.filter((id) => !ITEMS[id].boon && !ITEMS[id].revives).length) },
  feather: { name: text('Stuff of Legend', 'Sagenhaft'), task: text('Beat a legendary monster', 'Besiege ein legendäres Monster'), goal: 1, progress: slaying((id) => MONSTERS[id].rarity === 'legendary') },
  thirst: { name: text('Scourge', 'Schrecken der Wildnis'), task: text('Beat # monsters in all', 'Besiege insgesamt # Monster'), goal: 120, progress: inAll(({ tally }) => tally.slain.length) },
  patience: { name: text('Six Crowns', 'Sechs Kronen'), task: text('Beat all # bosses', 'Besiege alle # Bosse'), goal: idsOf(BOSSES).length, progress: kindsOf(({ tally }) => tally.slain.filter(isBoss)) },
  skull: { name: text('Against the Odds', 'Allen Gefahren zum Trotz'), task: text('Win at peril 2 or more', 'Gewinne bei Gefahr 2 oder mehr'), goal: 1, progress: inAll(({ won, peril }) => won && peril >= 2) },
};

export const unlockedBy = (heroes: PastHero[]): UnlockId[] =>
  UNLOCKS.filter((id) => FEATS[id].progress(heroes) >= FEATS[id].goal);

/** What this hero adds to the feats of the others. */
export function newlyUnlocked(hero: PastHero, others: PastHero[]): UnlockId[] {
  const known = unlockedBy(others);
  return unlockedBy([hero, ...others]).filter((id) => !known.includes(id));
}

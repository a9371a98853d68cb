import { Random, refuse, type Refusal } from '../../../engine';
import { EMPTY_PICTURE, MIN_PAINTED, paintedCount, type Picture } from '../../../pixels/picture';
import { ABILITIES, MAX_ABILITIES, type AbilityId } from '../content/abilities';
import { EVENTS, type EventId } from '../content/events';
import {
  EACH_LEVEL,
  EACH_NIGHT,
  PERKS,
  RESTS,
  SPOILS,
  type PerkId,
  type RestId,
} from '../content/growth';
import { ITEMS, MAX_POTIONS, POTIONS, RELICS, type ItemId } from '../content/items';
import type { MonsterId } from '../content/monsters';
import { hardshipAt } from '../content/rulesets';
import { idsOf, type Outcome } from '../content/types';
import { LAST_DAY } from '../content/zones';
import { isFight, type Fight, type Path, type Reason, type Run, type SceneOf } from './state';
import { bonusFor, onDay } from './checks';
import { breakIntent, settle, startFight } from './combat';
import { passes, rollD20 } from './dice';
import { applyOutcome, gainItem, note, revive, type Turn } from './outcomes';
import { pathsOn } from './paths';
import { available, boonsFor, freshFirst, relicsFor } from './pools';
import { healthOf, statOf, xpToNext } from './stats';

export const isAbility = (id: string): id is AbilityId => id in ABILITIES;

export function showPaths(run: Run): void {
  run.scene = { phase: 'path', paths: pathsOn(run) };
}

export function setOut(run: Run): void {
  const offers = boonsFor(run);
  if (offers.length > 0) run.scene = { phase: 'boon', offers };
  else showPaths(run);
}

/** Relics that the hero lacks, in the order in which they are offered. */
function relicsOnOffer(run: Run, random: Random, first: ItemId[] = []): ItemId[] {
  const relics = new Set([...first, ...freshFirst(run, random.shuffled(relicsFor(run)))]);
  return [...relics].filter((relic) => !run.hero.relics.includes(relic));
}

export function takePath(turn: Turn, path: Path): void {
  const { run } = turn;
  run.log = [];
  run.tally.trail.push(path.kind);
  if ('monster' in path) startFight(turn, path.kind, path.monster);
  else if (path.kind === 'event') run.scene = { phase: 'event', event: path.event };
  else if (path.kind === 'rest') run.scene = { phase: 'rest' };
  else {
    const random = Random.from(`${run.seed}:${run.day}:trader`);
    const relics = relicsOnOffer(run, random);
    const potion = random.pick(POTIONS.filter((id) => id !== 'tonic'));
    run.scene = { phase: 'trader', stock: [...relics.slice(0, 3), 'tonic', potion], sold: [] };
  }
}

/** In an adventure, a great victory first offers a choice of relics. A ghost offers its own. */
export function leaveFight(turn: Turn, { id, kind, phase }: Fight): void {
  const { run } = turn;
  const hasSpoils = run.rules === 'adventure' && phase === 'victory' && run.day < LAST_DAY;
  const random = Random.from(`${run.seed}:${run.day}:spoils`);
  const carried = kind === 'ghost' ? (run.legacy.ghost?.relics ?? []) : [];
  const own = random.shuffled(carried.filter((item) => RELICS.includes(item)));
  const offers = hasSpoils ? relicsOnOffer(run, random, own).slice(0, SPOILS[kind]) : [];
  if (offers.length > 0) run.scene = { phase: 'spoils', offers };
  else endDay(turn, id);
}

/** Takes a boon or one of the spoils, or with null does without. */
export function take(turn: Turn, item: ItemId | null): void {
  const { run } = turn;
  if (item) {
    gainItem(run, item);
    applyOutcome(turn, 'hero', ITEMS[item].boon ?? {});
  }
  if (run.scene.phase === 'boon') showPaths(run);
  else endDay(turn);
}

export function outcomeOfRest({ peril }: Run, rest: RestId): Outcome {
  const { outcome } = RESTS[rest];
  if (rest !== 'sleep') return outcome;
  return {
    ...outcome,
    hpPercent: Math.round(outcome.hpPercent! * (1 - hardshipAt(peril, 'lessSleep'))),
  };
}

/** Levels are gained first; then the night passes, or the run ends. */
export function endDay(turn: Turn, endedBy?: MonsterId | EventId): void {
  const { run } = turn;
  const { hero } = run;
  hero.effects = [];
  hero.shield = 0;
  if (endedBy && (hero.hp === 0 || run.day === LAST_DAY)) {
    run.scene = { phase: 'summary', won: hero.hp > 0, endedBy, closed: false };
  } else if (hero.xp >= xpToNext(hero.level)) {
    hero.xp -= xpToNext(hero.level++);
    applyOutcome(turn, 'hero', EACH_LEVEL);
    run.scene = { phase: 'level-up', offers: levelOffers(run) };
  } else {
    run.day++;
    applyOutcome(turn, 'hero', EACH_NIGHT);
    showPaths(run);
  }
}

function levelOffers(run: Run): (AbilityId | PerkId)[] {
  const { seed, hero } = run;
  const random = Random.from(`${seed}:level:${hero.level}`);
  const deck = freshFirst(run, random.shuffled(available(run, idsOf(ABILITIES))));
  const unknown = deck.filter((id) => !hero.abilities.includes(id));
  const abilities = unknown.slice(0, Math.min(2, MAX_ABILITIES - hero.abilities.length));
  // In an adventure, a hero who can learn no more may hone a blow instead.
  const dull = hero.abilities.filter((id) => ABILITIES[id].power && !hero.honed.includes(id));
  if (run.rules === 'adventure' && abilities.length === 0 && dull.length > 0)
    abilities.push(random.pick(dull));
  return [...abilities, ...random.shuffled(idsOf(PERKS))].slice(0, 3);
}

export function learn(turn: Turn, offer: AbilityId | PerkId): void {
  const { abilities, honed } = turn.run.hero;
  if (isAbility(offer)) (abilities.includes(offer) ? honed : abilities).push(offer);
  else applyOutcome(turn, 'hero', PERKS[offer].outcome);
  endDay(turn);
}

export const priceOf = ({ peril }: Run, item: ItemId): number =>
  Math.round(ITEMS[item].price * (1 + hardshipAt(peril, 'prices')));

export function whyNotBuy(run: Run, item: ItemId): Reason | null {
  const { hero, scene } = run;
  const isOnSale =
    scene.phase === 'trader' && scene.stock.includes(item) && !scene.sold.includes(item);
  if (!isOnSale) return 'not-available';
  if (ITEMS[item].use && hero.potions.length >= MAX_POTIONS) return 'bag-full';
  return hero.gold < priceOf(run, item) ? 'no-gold' : null;
}

export function buy(
  run: Run,
  trader: SceneOf<'trader'>,
  item: ItemId,
): Refusal<Reason> | undefined {
  const reason = whyNotBuy(run, item);
  if (reason) return refuse(reason);
  run.hero.gold -= priceOf(run, item);
  trader.sold.push(item);
  gainItem(run, item);
}

/** Any potion on the hero's turn; on the road only one that heals a wound. */
export function canUse({ scene, hero }: Run, item: ItemId): boolean {
  if (!hero.potions.includes(item)) return false;
  if (isFight(scene)) return scene.phase === 'player_turn';
  const onTheRoad = ['path', 'event', 'trader'].includes(scene.phase);
  return onTheRoad && Boolean(ITEMS[item].use?.hpPercent) && healthOf(hero) < 1;
}

export function usePotion(turn: Turn, item: ItemId): void {
  const { hero, scene } = turn.run;
  hero.potions.splice(hero.potions.indexOf(item), 1);
  if (isFight(scene)) note(turn.run, { kind: 'acted', who: 'hero', source: item });
  applyOutcome(turn, 'hero', ITEMS[item].use!, item);
  if (!isFight(scene)) return;
  breakIntent(turn.run, scene);
  settle(turn, scene);
}

export function attempt(
  turn: Turn,
  event: EventId,
  index: number,
  picture: Picture = EMPTY_PICTURE,
): Refusal<Reason> | undefined {
  const { run, random } = turn;
  const listed = EVENTS[event].approaches[index];
  if (!listed) return refuse('not-available');
  const approach = onDay(listed, run.day);
  const drawn = typeof approach.by !== 'string';
  if (drawn && paintedCount(picture) < MIN_PAINTED) return refuse('too-few-cells');
  const { difficulty } = approach;
  const bonus = bonusFor(approach, run.hero, picture);
  const roll = rollD20(random, statOf(run.hero, 'luck'));
  const passed = passes(roll.value, bonus, difficulty);
  run.scene = {
    phase: 'event-result',
    event,
    picture: drawn ? picture : null,
    roll,
    bonus,
    difficulty,
    passed,
  };
  applyOutcome(turn, 'hero', passed ? approach.win : approach.lose);
  if (drawn && passed) run.tally.drawn++;
  revive(run);
}

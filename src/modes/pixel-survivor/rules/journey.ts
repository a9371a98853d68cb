import { Random, refuse, type Refusal } from '../../../engine';
import { EMPTY_PICTURE, MIN_PAINTED, paintedCount, type Picture } from '../../../pixels/picture';
import { ABILITIES, MAX_ABILITIES, type AbilityId } from '../content/abilities';
import { EVENTS, type EventId } from '../content/events';
import { EACH_LEVEL, EACH_NIGHT, PERKS, type PerkId } from '../content/growth';
import { ITEMS, MAX_POTIONS, POTIONS, RELICS, type ItemId } from '../content/items';
import type { MonsterId } from '../content/monsters';
import { idsOf } from '../content/types';
import { LAST_DAY } from '../content/zones';
import { isFight, type Hero, type Path, type Reason, type Run, type SceneOf } from '../state';
import { bonusFor, onDay } from './checks';
import { settle, startFight } from './combat';
import { passes, rollD20 } from './dice';
import { applyOutcome, gainItem, type Turn } from './outcomes';
import { pathsOn } from './paths';
import { healthOf, statOf, xpToNext } from './stats';

export const isAbility = (id: string): id is AbilityId => id in ABILITIES;

export function showPaths(run: Run): void {
  run.scene = { phase: 'path', paths: pathsOn(run.seed, run.day) };
}

export function takePath(turn: Turn, path: Path): void {
  const { run } = turn;
  run.log = [];
  if ('monster' in path) startFight(turn, path.kind, path.monster);
  else if (path.kind === 'event') run.scene = { phase: 'event', event: path.event };
  else if (path.kind === 'rest') run.scene = { phase: 'rest' };
  else {
    const random = Random.from(`${run.seed}:${run.day}:trader`);
    const relics = random.shuffled(RELICS).filter((relic) => !run.hero.relics.includes(relic));
    const potion = random.pick(POTIONS.filter((id) => id !== 'tonic'));
    run.scene = { phase: 'trader', stock: [...relics.slice(0, 3), 'tonic', potion] };
  }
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

function levelOffers({ seed, hero }: Run): (AbilityId | PerkId)[] {
  const random = Random.from(`${seed}:level:${hero.level}`);
  const unknown = random.shuffled(idsOf(ABILITIES)).filter((id) => !hero.abilities.includes(id));
  const abilities = unknown.slice(0, Math.min(2, MAX_ABILITIES - hero.abilities.length));
  return [...abilities, ...random.shuffled(idsOf(PERKS))].slice(0, 3);
}

export function learn(turn: Turn, offer: AbilityId | PerkId): void {
  if (isAbility(offer)) turn.run.hero.abilities.push(offer);
  else applyOutcome(turn, 'hero', PERKS[offer].outcome);
  endDay(turn);
}

export function whyNotBuy(hero: Hero, item: ItemId): 'no-gold' | 'bag-full' | null {
  if (ITEMS[item].use && hero.potions.length >= MAX_POTIONS) return 'bag-full';
  return hero.gold < ITEMS[item].price ? 'no-gold' : null;
}

export function buy(
  run: Run,
  trader: SceneOf<'trader'>,
  item: ItemId,
): Refusal<Reason> | undefined {
  const reason = trader.stock.includes(item) ? whyNotBuy(run.hero, item) : 'not-available';
  if (reason) return refuse(reason);
  run.hero.gold -= ITEMS[item].price;
  trader.stock = trader.stock.filter((other) => other !== item);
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
  applyOutcome(turn, 'hero', ITEMS[item].use!, item);
  if (isFight(scene)) settle(turn, scene);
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
}

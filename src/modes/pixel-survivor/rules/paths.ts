import { Random } from '../../../engine';
import type { BossId } from '../content/bosses';
import { EVENTS, type EventId } from '../content/events';
import { MONSTERS, RARITIES } from '../content/monsters';
import { idsOf } from '../content/types';
import { zoneOn, type Zone } from '../content/zones';
import type { Path, Run } from './state';
import { pickWeighted } from './dice';
import { available, isFresh } from './pools';

const ODDS = { fight: 5, elite: 1.8, event: 4, rest: 2.4, trader: 1.4 };
type Kind = keyof typeof ODDS;
const FIRST_ELITE_DAY = 4;
/** Counted back from the boss: the days of an adventure on which every path is a fight. */
const SURROUNDED = [6, 3];
/** Counted back from the boss: the day on which a ghost waits, until it is laid to rest. */
const HAUNTED = 4;
const FRESH_EVENT_DAY = 2;

type Road = Pick<Run, 'seed' | 'day' | 'rules' | 'legacy' | 'tally'>;

const daysToBoss = (day: number): number => zoneOn(day).lastDay - day;

export const isSurrounded = ({ rules, day }: Road): boolean =>
  rules === 'adventure' && SURROUNDED.includes(daysToBoss(day));

/** Counted within today's zone, since no day follows the last boss. */
export const isSurroundedTomorrow = ({ rules, day }: Road): boolean =>
  rules === 'adventure' && SURROUNDED.includes(daysToBoss(day) - 1);

export const bossOf = ({ seed, rules }: Pick<Road, 'seed' | 'rules'>, zone: Zone): BossId =>
  rules === 'classic' ? zone.bosses[0] : Random.from(`${seed}:${zone.id}`).pick(zone.bosses);

function kindsOn(road: Road, random: Random): Kind[] {
  if (isSurrounded(road)) return ['fight', 'fight', 'elite'];
  const kinds: Kind[] = daysToBoss(road.day) === 1 ? ['fight', 'rest', 'trader'] : ['fight'];
  if (freshEvent(road)) kinds.push('event');
  while (kinds.length < 3) {
    const kind = pickWeighted(random, idsOf(ODDS), (kind) => {
      const tooEarly = road.day < FIRST_ELITE_DAY && kind !== 'fight' && kind !== 'event';
      const offered = kinds.filter((other) => other === kind).length;
      return tooEarly || offered >= (kind === 'fight' ? 2 : 1) ? 0 : ODDS[kind];
    });
    kinds.push(kind);
  }
  return kinds;
}

const freshEvent = (road: Road): EventId | undefined =>
  idsOf(EVENTS).find((id) => road.day === FRESH_EVENT_DAY && isFresh(road, id));

/** From one shuffled deck for the run, so that an event is not offered twice within 16 days. */
function eventOn(road: Road): EventId {
  const deck = Random.from(road.seed).shuffled(available(road, idsOf(EVENTS)));
  return freshEvent(road) ?? deck[road.day % deck.length]!;
}

/** The ways that are open today. Neither the dice nor the hero change them. */
export function pathsOn(road: Road): Path[] {
  const { seed, day, legacy, tally } = road;
  const random = Random.from(`${seed}:${day}`);
  const zone = zoneOn(day);
  if (day === zone.lastDay) return [{ kind: 'boss', monster: bossOf(road, zone) }];

  let monsters = zone.monsters;
  const paths = kindsOn(road, random).map((kind): Path => {
    if (kind === 'rest' || kind === 'trader') return { kind };
    if (kind === 'event') return { kind, event: eventOn(road) };
    const monster = pickWeighted(
      random,
      monsters,
      (id) => RARITIES[MONSTERS[id].rarity][kind === 'elite' ? 'eliteWeight' : 'weight'],
    );
    monsters = monsters.filter((id) => id !== monster);
    return { kind, monster };
  });
  if (legacy.ghost && daysToBoss(day) === HAUNTED && !tally.slain.includes('revenant')) {
    paths[0] = { kind: 'ghost', monster: 'revenant' };
  }
  return paths;
}

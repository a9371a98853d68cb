import { Random } from '../../../engine';
import { EVENTS } from '../content/events';
import { MONSTERS, RARITIES } from '../content/monsters';
import { idsOf } from '../content/types';
import { zoneOn } from '../content/zones';
import type { Path } from '../state';
import { pickWeighted } from './dice';

const ODDS = { fight: 5, elite: 1.8, event: 4, rest: 2.4, trader: 1.4 };
type Kind = keyof typeof ODDS;
const FIRST_ELITE_DAY = 4;

/** The ways that are open on a day. They depend on nothing but the seed. */
export function pathsOn(seed: number, day: number): Path[] {
  const random = Random.from(`${seed}:${day}`);
  const zone = zoneOn(day);
  if (day === zone.lastDay) return [{ kind: 'boss', monster: zone.boss }];

  const kinds: Kind[] = day === zone.lastDay - 1 ? ['fight', 'rest', 'trader'] : ['fight'];
  while (kinds.length < 3) {
    const kind = pickWeighted(random, idsOf(ODDS), (kind) => {
      const tooEarly = day < FIRST_ELITE_DAY && kind !== 'fight' && kind !== 'event';
      const offered = kinds.filter((other) => other === kind).length;
      return tooEarly || offered >= (kind === 'fight' ? 2 : 1) ? 0 : ODDS[kind];
    });
    kinds.push(kind);
  }

  let monsters = zone.monsters;
  return kinds.map((kind): Path => {
    if (kind === 'rest' || kind === 'trader') return { kind };
    if (kind === 'event') {
      // One shuffled deck for the run, so that an event is not offered twice within 16 days.
      const deck = Random.from(seed).shuffled(idsOf(EVENTS));
      return { kind, event: deck[day % deck.length]! };
    }
    const monster = pickWeighted(
      random,
      monsters,
      (id) => RARITIES[MONSTERS[id].rarity][kind === 'elite' ? 'eliteWeight' : 'weight'],
    );
    monsters = monsters.filter((id) => id !== monster);
    return { kind, monster };
  });
}

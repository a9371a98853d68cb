import { tableOf, type CoreStat, type Outcome } from './types';

/** What a drawing is measured for. Each gives a bonus from 0 to 3. */
export type Quality =
  | 'span'
  | 'tall'
  | 'solid'
  | 'mirror'
  | 'wood'
  | 'flame'
  | 'metal'
  | 'hollow'
  | 'bright'
  | 'colourful';

/** A D20 check. Its bonus comes from a stat, or from the qualities of a drawing. */
export interface Approach {
  by: CoreStat | Quality[];
  difficulty: number;
  win: Outcome;
  lose: Outcome;
}

export interface RunEvent {
  approaches: Approach[];
  /** There is no walking away from it. */
  forced?: true;
}

// prettier-ignore
export const EVENTS = tableOf<RunEvent>()({
  chasm: {
    forced: true,
    approaches: [
      { by: ['span', 'wood', 'mirror'], difficulty: 13, win: { find: 'relic' }, lose: { hp: -14 } },
      { by: 'speed', difficulty: 13, win: { gold: 25 }, lose: { hp: -14 } },
    ],
  },
  darkness: {
    forced: true,
    approaches: [
      { by: ['tall', 'flame', 'wood'], difficulty: 13, win: { gold: 35, xp: 12 }, lose: { hp: -12 } },
      { by: 'luck', difficulty: 13, win: { gold: 25 }, lose: { hp: -12 } },
    ],
  },
  arrows: {
    forced: true,
    approaches: [
      { by: ['solid', 'metal', 'mirror'], difficulty: 13, win: { stats: { defence: 4 }, xp: 8 }, lose: { hp: -14 } },
      { by: 'defence', difficulty: 13, win: { xp: 12 }, lose: { hp: -14 } },
    ],
  },
  flood: {
    forced: true,
    approaches: [
      { by: ['span', 'hollow', 'wood'], difficulty: 13, win: { find: 'potion', xp: 16 }, lose: { hp: -8, gold: -15 } },
      { by: 'maxHp', difficulty: 13, win: { find: 'potion' }, lose: { hp: -8, gold: -15 } },
    ],
  },
  sprite: {
    approaches: [
      { by: ['colourful', 'bright', 'tall'], difficulty: 13, win: { stats: { luck: 12 }, hpPercent: 25 }, lose: { mana: -5 } },
      { by: 'luck', difficulty: 12, win: { stats: { luck: 8 } }, lose: { mana: -5 } },
    ],
  },
  chest: {
    approaches: [
      { by: 'attack', difficulty: 11, win: { gold: 35 }, lose: { hp: -8 } },
      { by: 'luck', difficulty: 15, win: { find: 'relic' }, lose: { hp: -10 } },
    ],
  },
  spring: {
    approaches: [
      { by: 'maxHp', difficulty: 8, win: { hpPercent: 30 }, lose: { mana: -4 } },
      { by: 'defence', difficulty: 14, win: { stats: { maxHp: 12 } }, lose: { hp: -10 } },
    ],
  },
  troll: {
    approaches: [
      { by: 'attack', difficulty: 13, win: { stats: { attack: 14 } }, lose: { hp: -9 } },
      { by: 'speed', difficulty: 12, win: { stats: { speed: 12 } }, lose: { hp: -9 } },
    ],
  },
  gambler: {
    approaches: [
      { by: 'speed', difficulty: 11, win: { gold: 25 }, lose: { gold: -15 } },
      { by: 'luck', difficulty: 15, win: { gold: 70 }, lose: { gold: -30 } },
    ],
  },
  blade: {
    approaches: [
      { by: 'attack', difficulty: 16, win: { stats: { attack: 25 } }, lose: { hp: -12 } },
      { by: 'luck', difficulty: 10, win: { gold: 28 }, lose: { hp: -5 } },
    ],
  },
  hive: {
    approaches: [
      { by: 'speed', difficulty: 10, win: { hpPercent: 30 }, lose: { hp: -6 } },
      { by: 'defence', difficulty: 14, win: { hpPercent: 35, find: 'potion' }, lose: { hp: -12 } },
    ],
  },
  library: {
    approaches: [
      { by: 'speed', difficulty: 11, win: { xp: 20 }, lose: { mana: -6 } },
      { by: 'luck', difficulty: 13, win: { stats: { maxMana: 3 }, mana: 10, xp: 10 }, lose: { hp: -8 } },
    ],
  },
  pedlar: {
    approaches: [
      { by: 'maxHp', difficulty: 11, win: { find: 'potion', gold: 15 }, lose: { hp: -7 } },
      { by: 'defence', difficulty: 16, win: { find: 'relic' }, lose: { hp: -12 } },
    ],
  },
  giant: {
    approaches: [
      { by: 'speed', difficulty: 15, win: { find: 'relic' }, lose: { hp: -16 } },
      { by: 'maxHp', difficulty: 10, win: { gold: 24 }, lose: { hp: -6 } },
    ],
  },
  shrine: {
    approaches: [
      { by: 'defence', difficulty: 13, win: { stats: { defence: 4, guard: 4 } }, lose: { hp: -11 } },
      { by: 'attack', difficulty: 14, win: { stats: { attack: 6, crit: 1 } }, lose: { hp: -8 } },
    ],
  },
  star: {
    approaches: [
      { by: 'attack', difficulty: 13, win: { stats: { luck: 10 }, xp: 12 }, lose: { hp: -8 } },
      { by: 'luck', difficulty: 14, win: { hpPercent: 60, mana: 10 }, lose: { hp: -5 } },
    ],
  },
  egg: {
    approaches: [
      { by: ['hollow', 'wood', 'mirror'], difficulty: 14, win: { stats: { speed: 14 }, xp: 10 }, lose: { hp: -12 } },
      { by: 'maxHp', difficulty: 13, win: { stats: { maxHp: 8 } }, lose: { hp: -9 } },
    ],
  },
  rainbow: {
    approaches: [
      { by: ['span', 'colourful', 'mirror'], difficulty: 15, win: { gold: 55 }, lose: { hp: -11 } },
      { by: 'speed', difficulty: 14, win: { gold: 40 }, lose: { hp: -11 } },
    ],
  },
  smith: {
    approaches: [
      { by: ['tall', 'metal', 'mirror'], difficulty: 15, win: { stats: { attack: 16 } }, lose: { hp: -11 } },
      { by: 'defence', difficulty: 12, win: { stats: { defence: 3 } }, lose: { hp: -9 } },
    ],
  },
  witch: {
    approaches: [
      { by: 'luck', difficulty: 13, win: { stats: { maxMana: 2, crit: 2 }, mana: 10 }, lose: { hp: -10, mana: -4 } },
      { by: 'speed', difficulty: 9, win: { find: 'potion', xp: 6 }, lose: { hp: -7 } },
    ],
  },
});
export type EventId = keyof typeof EVENTS;

import { idsOf, tableOf, type Outcome, type Passive } from './types';

/** With `use` it is a potion, used up without ending the turn. Without, a relic that stays. */
export interface Item extends Passive {
  price: number;
  use?: Outcome;
  /** Makes it a boon: a relic that is chosen on setting out, and brings this with it. */
  boon?: Outcome;
  /** Used up to raise a fallen hero with this percentage of HP. */
  revives?: number;
}

export const MAX_POTIONS = 4;

// prettier-ignore
export const ITEMS = tableOf<Item>()({
  tonic: { price: 25, use: { hpPercent: 30 } },
  ether: { price: 18, use: { mana: 8 } },
  antidote: { price: 18, use: { hp: 8, cleanse: true, self: 'regrowth' } },
  bomb: { price: 22, use: { harm: 16 } },
  pepper: { price: 15, use: { self: 'rage', mana: 2 } },
  stoneskin: { price: 20, use: { shield: 10, self: 'armoured' } },
  flash: { price: 20, use: { foe: 'stunned' } },

  sword: { price: 55, modifiers: { attack: 25 } },
  greatsword: { price: 70, modifiers: { attack: 45, speed: -15 } },
  buckler: { price: 55, modifiers: { defence: 8 } },
  plate: { price: 75, modifiers: { defence: 10, guard: 10, speed: -10 } },
  boots: { price: 55, modifiers: { speed: 25 } },
  clover: { price: 50, modifiers: { luck: 25 } },
  heartstone: { price: 55, modifiers: { maxHp: 18 } },
  moonstone: { price: 55, modifiers: { maxMana: 4 }, on: { start: { mana: 2 } } },
  glass: { price: 50, modifiers: { attack: 25, crit: 3, maxHp: -10 } },
  fang: { price: 85, on: { hit: { foe: 'poison' } } },
  ember: { price: 50, modifiers: { crit: 2 }, on: { crit: { foe: 'burn' } } },
  bloodring: { price: 80, on: { hit: { hp: 1 } } },
  bramble: { price: 65, on: { hurt: { harm: 2 } } },
  ward: { price: 65, on: { start: { shield: 6 } } },
  spikes: { price: 50, on: { defend: { harm: 6 } } },
  tome: { price: 50, on: { defend: { mana: 2 } } },
  horn: { price: 65, on: { start: { self: 'rage' } } },
  kettle: { price: 60, on: { win: { hp: 5 } } },
  purse: { price: 40, on: { win: { gold: 8, xp: 3 } } },
  thunder: { price: 70, modifiers: { crit: 1 }, on: { crit: { foe: 'stunned' } } },

  icicle: { price: 55, modifiers: { crit: 3 }, on: { crit: { foe: 'chilled' } } },
  feather: { price: 80, revives: 25 },
  lantern: { price: 65, on: { hurt: { mana: 1 } } },
  shell: { price: 50, on: { defend: { shield: 5 } } },
  dice: { price: 55, modifiers: { luck: 20, crit: 3, defence: -4 } },
  skull: { price: 60, modifiers: { attack: 55 }, on: { start: { self: 'poison' } } },

  heirloom: { price: 0, modifiers: { maxHp: -11 }, boon: { find: 'relic' } },
  dowry: { price: 0, modifiers: { speed: -18 }, boon: { gold: 80 } },
  thirst: { price: 0, modifiers: { maxHp: -8 }, on: { win: { hp: 8 } }, boon: {} },
  daring: { price: 0, modifiers: { attack: 38, defence: -12 }, boon: {} },
  patience: { price: 0, modifiers: { attack: -25 }, on: { defend: { self: 'rage' } }, boon: {} },
});
export type ItemId = keyof typeof ITEMS;

export const POTIONS = idsOf(ITEMS).filter((id) => ITEMS[id].use);
export const RELICS = idsOf(ITEMS).filter((id) => !ITEMS[id].use && !ITEMS[id].boon);
export const BOONS = idsOf(ITEMS).filter((id) => ITEMS[id].boon);

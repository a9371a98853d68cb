import { idsOf, tableOf, text, type Outcome, type Passive } from './types';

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
  tonic: { name: text('Red Tonic', 'Roter Trank'), price: 25, use: { hpPercent: 30 } },
  ether: { name: text('Blue Ether', 'Blauer Äther'), price: 18, use: { mana: 8 } },
  antidote: { name: text('Herbal Brew', 'Kräutersud'), price: 18, use: { hp: 8, cleanse: true, self: 'regrowth' } },
  bomb: { name: text('Bomb', 'Bombe'), price: 22, use: { harm: 16 } },
  pepper: { name: text('Pepper Juice', 'Pfeffersaft'), price: 15, use: { self: 'rage', mana: 2 } },
  stoneskin: { name: text('Stone Milk', 'Steinmilch'), price: 20, use: { shield: 10, self: 'armoured' } },
  flash: { name: text('Flash Powder', 'Blitzpulver'), price: 20, use: { foe: 'stunned' } },

  sword: { name: text('Iron Sword', 'Eisenschwert'), price: 55, modifiers: { attack: 25 } },
  greatsword: { name: text('Giant’s Blade', 'Riesenklinge'), price: 70, modifiers: { attack: 45, speed: -15 } },
  buckler: { name: text('Oak Buckler', 'Eichenschild'), price: 55, modifiers: { defence: 8 } },
  plate: { name: text('Tower Shield', 'Turmschild'), price: 75, modifiers: { defence: 10, guard: 10, speed: -10 } },
  boots: { name: text('Wind Boots', 'Windstiefel'), price: 55, modifiers: { speed: 25 } },
  clover: { name: text('Four-leaf Clover', 'Kleeblatt'), price: 50, modifiers: { luck: 25 } },
  heartstone: { name: text('Heartstone', 'Herzstein'), price: 55, modifiers: { maxHp: 18 } },
  moonstone: { name: text('Moonstone', 'Mondstein'), price: 55, modifiers: { maxMana: 4 }, on: { start: { mana: 2 } } },
  glass: { name: text('Glass Dagger', 'Glasdolch'), price: 50, modifiers: { attack: 25, crit: 3, maxHp: -10 } },
  fang: { name: text('Viper Fang', 'Vipernzahn'), price: 85, on: { hit: { foe: 'poison' } } },
  ember: { name: text('Ember Ring', 'Glutring'), price: 50, modifiers: { crit: 2 }, on: { crit: { foe: 'burn' } } },
  bloodring: { name: text('Blood Ring', 'Blutring'), price: 80, on: { hit: { hp: 1 } } },
  bramble: { name: text('Bramble Crown', 'Dornenkranz'), price: 65, on: { hurt: { harm: 2 } } },
  ward: { name: text('Amber Ward', 'Bernsteinschutz'), price: 65, on: { start: { shield: 6 } } },
  spikes: { name: text('Spiked Shield', 'Stachelschild'), price: 50, on: { defend: { harm: 6 } } },
  tome: { name: text('Monk’s Tome', 'Mönchsbuch'), price: 50, on: { defend: { mana: 2 } } },
  horn: { name: text('War Horn', 'Kriegshorn'), price: 65, on: { start: { self: 'rage' } } },
  kettle: { name: text('Soup Kettle', 'Suppenkessel'), price: 60, on: { win: { hp: 5 } } },
  purse: { name: text('Deep Purse', 'Tiefer Beutel'), price: 40, on: { win: { gold: 8, xp: 3 } } },
  thunder: { name: text('Thunder Ring', 'Donnerring'), price: 70, modifiers: { crit: 1 }, on: { crit: { foe: 'stunned' } } },

  icicle: { name: text('Icicle', 'Eiszapfen'), price: 55, modifiers: { crit: 3 }, on: { crit: { foe: 'chilled' } } },
  feather: { name: text('Phoenix Feather', 'Phönixfeder'), price: 80, revives: 25 },
  lantern: { name: text('Soul Lantern', 'Seelenlaterne'), price: 65, on: { hurt: { mana: 1 } } },
  shell: { name: text('Snail Shell', 'Schneckenhaus'), price: 50, on: { defend: { shield: 5 } } },
  dice: { name: text('Loaded Die', 'Gezinkter Würfel'), price: 55, modifiers: { luck: 20, crit: 3, defence: -4 } },
  skull: { name: text('Cursed Skull', 'Fluchschädel'), price: 60, modifiers: { attack: 55 }, on: { start: { self: 'poison' } } },

  heirloom: { name: text('Heirloom', 'Erbstück'), price: 0, modifiers: { maxHp: -11 }, boon: { find: 'relic' } },
  dowry: { name: text('Heavy Coffer', 'Schwere Schatulle'), price: 0, modifiers: { speed: -18 }, boon: { gold: 80 } },
  thirst: { name: text('Bloodthirst', 'Blutdurst'), price: 0, modifiers: { maxHp: -8 }, on: { win: { hp: 8 } }, boon: {} },
  daring: { name: text('Recklessness', 'Übermut'), price: 0, modifiers: { attack: 38, defence: -12 }, boon: {} },
  patience: { name: text('Patience', 'Geduld'), price: 0, modifiers: { attack: -25 }, on: { defend: { self: 'rage' } }, boon: {} },
});
export type ItemId = keyof typeof ITEMS;

export const POTIONS = idsOf(ITEMS).filter((id) => ITEMS[id].use);
export const RELICS = idsOf(ITEMS).filter((id) => !ITEMS[id].use && !ITEMS[id].boon);
export const BOONS = idsOf(ITEMS).filter((id) => ITEMS[id].boon);

import { defineStrings } from '../../../ui';
import { other } from '../board';
import type { RoundEvent } from '../events';
import { SYMBOLS } from '../panels';
import { strings } from './strings';

const sentences = defineStrings({
  en: {
    missiles: {
      blade: 'The blow',
      fireball: 'The fireball',
      comet: 'The high fireball',
      arrow: 'The arrow',
      cog: 'The cog',
      dagger: 'The dagger',
      bomb: 'The bomb',
    },
    panelXp: (hero: string, n: number) => `Starred panels: ${hero} +${n} XP.`,
    actionXp: (hero: string, n: number) => `${hero} gains ${n} XP for acting.`,
    rank: (hero: string, rank: string) => `10 XP: ${hero} rises to ${rank}!`,
    fuse: (hero: string) => `10 XP at Gold: ${hero} lights a bomb!`,
    hammers: (n: number) => `Hammers raise the bulwark by ${n}.`,
    builds: (hero: string, n: number) => `${hero} raises the bulwark by ${n}.`,
    wallFull: 'The bulwark can rise no higher.',
    energy: (count: number, symbols: string, hero: string, n: number) =>
      `${count} ${symbols}: ${hero} +${n} energy.`,
    gift: (hero: string, n: number) => `The Priest gives ${hero} ${n} energy.`,
    act: (hero: string) => `${hero} has full energy and acts.`,
    open: (missile: string, n: number) => `${missile} meets no bulwark: crown −${n}.`,
    over: (missile: string, n: number) => `${missile} flies over the bulwark: crown −${n}.`,
    fallen: (missile: string) => `${missile} hits a crown that is already at 0.`,
    blocked: (missile: string, n: number) => `${missile} is stopped: bulwark −${n}.`,
    chips: (n: number) => `A second dagger chips the bulwark: −${n}.`,
    drain: (victim: string, n: number) =>
      `The Assassin takes ${n} energy from the enemy ${victim}.`,
    heal: (n: number) => `The Priest heals the crown by ${n}.`,
    crownFull: 'The crown is at 12, so there is nothing to heal.',
    decay: 'Each bulwark crumbles by 1.',
  },
  de: {
    missiles: {
      blade: 'Der Hieb',
      fireball: 'Der Feuerball',
      comet: 'Der hohe Feuerball',
      arrow: 'Der Pfeil',
      cog: 'Das Zahnrad',
      dagger: 'Der Dolch',
      bomb: 'Die Bombe',
    },
    panelXp: (hero, n) => `Sternfelder: ${hero} +${n} EP.`,
    actionXp: (hero, n) => `${hero} erhält ${n} EP für die Aktion.`,
    rank: (hero, rank) => `10 EP: ${hero} steigt zu ${rank} auf!`,
    fuse: (hero) => `10 EP bei Gold: ${hero} zündet eine Bombe!`,
    hammers: (n) => `Hämmer erhöhen die Mauer um ${n}.`,
    builds: (hero, n) => `${hero} erhöht die Mauer um ${n}.`,
    wallFull: 'Höher geht die Mauer nicht.',
    energy: (count, symbols, hero, n) => `${count} ${symbols}: ${hero} +${n} Energie.`,
    gift: (hero, n) => `Die Priesterin hilft: ${hero} +${n} Energie.`,
    act: (hero) => `${hero} hat volle Energie und legt los.`,
    open: (missile, n) => `${missile} hat freie Bahn: Krone −${n}.`,
    over: (missile, n) => `${missile} fliegt über die Mauer: Krone −${n}.`,
    fallen: (missile) => `${missile} trifft eine Krone, die schon bei 0 ist.`,
    blocked: (missile, n) => `${missile} wird aufgehalten: Mauer −${n}.`,
    chips: (n) => `Ein zweiter Dolch trifft die Mauer: −${n}.`,
    drain: (victim, n) => `Der Assassine raubt Energie: ${victim} −${n}.`,
    heal: (n) => `Die Priesterin heilt die Krone um ${n}.`,
    crownFull: 'Die Krone steht bei 12, es gibt nichts zu heilen.',
    decay: 'Jede Mauer bröckelt um 1.',
  },
});

export const explainDecay = (): string => sentences().decay;

/** What happened, and why, in one sentence. A number stays on the line of its word. */
export const explain = (event: RoundEvent): string =>
  sentenceFor(event).replace(/ (?=[−+]?\d+\.$)/, '\u00a0');

function sentenceFor(event: RoundEvent): string {
  const [t, s] = [strings(), sentences()];
  const enemy = event.after[other(event.side)];
  const hero = t.figurines[event.after[event.side].heroes[event.hero ?? 0].figurine];
  switch (event.type) {
    case 'xp':
      return (event.from === 'panels' ? s.panelXp : s.actionXp)(hero, event.amount);
    case 'rank':
      return s.rank(hero, t.ranks[event.rank]);
    case 'fuse':
      return s.fuse(hero);
    case 'build':
      if (event.amount === 0) return s.wallFull;
      return event.hero === null ? s.hammers(event.amount) : s.builds(hero, event.amount);
    case 'energy':
      if (event.from === 'priest') return s.gift(hero, event.amount);
      return s.energy(event.amount + 2, t.symbols[SYMBOLS[event.hero]], hero, event.amount);
    case 'act':
      return s.act(hero);
    case 'hit': {
      const missile = s.missiles[event.missile];
      if (event.target === 'bulwark')
        return event.missile === 'dagger'
          ? s.chips(event.amount)
          : s.blocked(missile, event.amount);
      if (event.amount === 0) return s.fallen(missile);
      return (enemy.bulwark > 0 ? s.over : s.open)(missile, event.amount);
    }
    case 'drain':
      return s.drain(t.figurines[enemy.heroes[event.victim].figurine], event.amount);
    case 'heal':
      return event.amount > 0 ? s.heal(event.amount) : s.crownFull;
  }
}

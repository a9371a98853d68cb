import { text, type EffectId, type Passive } from './types';

export interface Effect extends Passive {
  /** Rounds it lasts; applying it again starts them anew. Left out, the whole fight. */
  rounds?: number;
  /** Modifiers and `hpPerRound` count once for each stack. */
  maxStacks?: number;
  hpPerRound?: number;
  harmful?: true;
}

// prettier-ignore
export const EFFECTS: Record<EffectId, Effect> = {
  guarding: { name: text('Guarding', 'Deckung'), rounds: 1, modifiers: { defence: 40, guard: 25 } },
  poison: { name: text('Poison', 'Gift'), rounds: 4, maxStacks: 4, hpPerRound: -1, harmful: true },
  burn: { name: text('Burn', 'Brand'), rounds: 3, hpPerRound: -2, harmful: true },
  regrowth: { name: text('Regrowth', 'Erholung'), rounds: 3, hpPerRound: 2 },
  rage: { name: text('Rage', 'Wut'), rounds: 5, maxStacks: 3, modifiers: { attack: 40 } },
  haste: { name: text('Haste', 'Eile'), rounds: 3, modifiers: { speed: 40 } },
  thorns: { name: text('Thorns', 'Dornen'), rounds: 3, on: { hurt: { harm: 3 } } },
  armoured: { name: text('Armoured', 'Gepanzert'), rounds: 3, modifiers: { defence: 25, guard: 15 } },
  chilled: { name: text('Weakened', 'Geschwächt'), rounds: 3, modifiers: { attack: -50 }, harmful: true },
  exposed: { name: text('Exposed', 'Entblößt'), rounds: 4, maxStacks: 2, modifiers: { defence: -20 }, harmful: true },
  slowed: { name: text('Slowed', 'Gebremst'), rounds: 4, modifiers: { speed: -30 }, harmful: true },
  stunned: { name: text('Stunned', 'Betäubt'), rounds: 1, harmful: true },
  focused: { name: text('Focused', 'Fokus'), rounds: 4, modifiers: { crit: 7 }, on: { crit: { mana: 1 } } },
  home: { name: text('At home', 'Heimvorteil'), modifiers: { attack: 15 } },
  frenzy: { name: text('Frenzy', 'Raserei'), modifiers: { attack: 50, defence: -10 } },
  fury: { name: text('Impatient', 'Ungeduld'), maxStacks: 99, modifiers: { attack: 10 } },
  open: { name: text('Wide open', 'Schutzlos'), rounds: 1, modifiers: { defence: -50 } },
  spiked: { name: text('Strikes back', 'Schlägt zurück'), rounds: 1, on: { hurt: { harm: 14 } } },
  shrouded: { name: text('Out of reach', 'Außer Reichweite'), rounds: 1, modifiers: { defence: 70, guard: 25 } },
};

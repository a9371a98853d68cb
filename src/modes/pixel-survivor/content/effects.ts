import type { EffectId, Passive } from './types';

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
  guarding: { rounds: 1, modifiers: { defence: 40, guard: 25 } },
  poison: { rounds: 4, maxStacks: 4, hpPerRound: -1, harmful: true },
  burn: { rounds: 3, hpPerRound: -2, harmful: true },
  regrowth: { rounds: 3, hpPerRound: 2 },
  rage: { rounds: 5, maxStacks: 3, modifiers: { attack: 40 } },
  haste: { rounds: 3, modifiers: { speed: 40 } },
  thorns: { rounds: 3, on: { hurt: { harm: 3 } } },
  armoured: { rounds: 3, modifiers: { defence: 25, guard: 15 } },
  chilled: { rounds: 3, modifiers: { attack: -50 }, harmful: true },
  exposed: { rounds: 4, maxStacks: 2, modifiers: { defence: -20 }, harmful: true },
  slowed: { rounds: 4, modifiers: { speed: -30 }, harmful: true },
  stunned: { rounds: 1, harmful: true },
  focused: { rounds: 4, modifiers: { crit: 7 }, on: { crit: { mana: 1 } } },
  home: { modifiers: { attack: 15 } },
  frenzy: { modifiers: { attack: 50, defence: -10 } },
  fury: { maxStacks: 99, modifiers: { attack: 10 } },
  open: { rounds: 1, modifiers: { defence: -50 } },
  spiked: { rounds: 1, on: { hurt: { harm: 14 } } },
  shrouded: { rounds: 1, modifiers: { defence: 70, guard: 25 } },
};

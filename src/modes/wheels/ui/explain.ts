import { other } from '../board';
import type { RoundEvent } from '../events';
import { SYMBOLS } from '../panels';
import { t } from './messages';

export const explainDecay = (): string => t.explain.decay;

/** What happened, and why, in one sentence. A number stays on the line of its word. */
export const explain = (event: RoundEvent): string =>
  sentenceFor(event).replace(/ (?=[−+]?\d+\.$)/, '\u00a0');

function sentenceFor(event: RoundEvent): string {
  const enemy = event.after[other(event.side)];
  const hero = t.figurines[event.after[event.side].heroes[event.hero ?? 0].figurine];
  switch (event.type) {
    case 'xp':
      return (event.from === 'panels' ? t.explain.panelXp : t.explain.actionXp)({
        hero,
        amount: event.amount,
      });
    case 'rank':
      return t.explain.rank({ hero, rank: t.ranks[event.rank] });
    case 'fuse':
      return t.explain.fuse({ hero });
    case 'build':
      if (event.amount === 0) return t.explain.wallFull;
      return event.hero === null
        ? t.explain.hammers({ amount: event.amount })
        : t.explain.builds({ hero, amount: event.amount });
    case 'energy':
      if (event.from === 'priest') return t.explain.gift({ hero, amount: event.amount });
      return t.explain.energy({
        count: event.amount + 2,
        symbols: t.symbols[SYMBOLS[event.hero]],
        hero,
        amount: event.amount,
      });
    case 'act':
      return t.explain.act({ hero });
    case 'hit': {
      const missile = t.explain.missiles[event.missile];
      if (event.target === 'bulwark')
        return event.missile === 'dagger'
          ? t.explain.chips({ amount: event.amount })
          : t.explain.blocked({ missile, amount: event.amount });
      if (event.amount === 0) return t.explain.fallen({ missile });
      return (enemy.bulwark > 0 ? t.explain.over : t.explain.open)({
        missile,
        amount: event.amount,
      });
    }
    case 'drain':
      return t.explain.drain({
        amount: event.amount,
        victim: t.figurines[enemy.heroes[event.victim].figurine],
      });
    case 'heal':
      return event.amount > 0 ? t.explain.heal({ amount: event.amount }) : t.explain.crownFull;
  }
}

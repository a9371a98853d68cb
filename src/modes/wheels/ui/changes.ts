import type { RoundEvent } from '../events';
import { t } from './messages';

/** What these events of one side come to, in a few words each. */
export function changesOf(events: readonly RoundEvent[]): string[] {
  const sums: { way: 'raised' | 'lowered'; what: string; amount: number }[] = [];
  function add(way: 'raised' | 'lowered', what: string, amount: number): void {
    const sum = sums.find((other) => other.way === way && other.what === what);
    if (sum) sum.amount += amount;
    else sums.push({ way, what, amount });
  }
  const news: string[] = [];
  for (const event of events) {
    if (event.type === 'hit') add('lowered', t.stats[event.target], event.amount);
    if (event.type === 'heal') add('raised', t.stats.crown, event.amount);
    if (event.type === 'build') add('raised', t.stats.bulwark, event.amount);
    if (event.type === 'energy') add('raised', t.stats.energy, event.amount);
    if (event.type === 'drain') add('lowered', t.stats.energy, event.amount);
    if (event.type === 'xp' && event.from === 'panels') add('raised', t.xp, event.amount);
    if (event.type === 'rank') news.push(`${t.ranks[event.rank]}!`);
    if (event.type === 'fuse') news.push(t.bomb);
  }
  const amounts = sums
    .filter(({ amount }) => amount > 0)
    .map(({ way, ...values }) => t[way](values));
  return [...amounts, ...news];
}

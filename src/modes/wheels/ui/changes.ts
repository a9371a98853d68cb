import type { RoundEvent } from '../events';
import { t } from './messages';

/** What these events of one side come to, in a few words each. */
export function changesOf(events: readonly RoundEvent[]): string[] {
  const sums = new Map<string, number>();
  const add = (words: string, amount: number): unknown =>
    sums.set(words, (sums.get(words) ?? 0) + amount);
  const news: string[] = [];
  for (const event of events) {
    if (event.type === 'hit') add(`${t.stats[event.target]}\u00a0−`, event.amount);
    if (event.type === 'heal') add(`${t.stats.crown}\u00a0+`, event.amount);
    if (event.type === 'build') add(`${t.stats.bulwark}\u00a0+`, event.amount);
    if (event.type === 'energy') add(`${t.stats.energy}\u00a0+`, event.amount);
    if (event.type === 'drain') add(`${t.stats.energy}\u00a0−`, event.amount);
    if (event.type === 'xp' && event.from === 'panels') add(`${t.xp}\u00a0+`, event.amount);
    if (event.type === 'rank') news.push(`${t.ranks[event.rank]}!`);
    if (event.type === 'fuse') news.push(t.bomb);
  }
  const amounts = [...sums].filter(([, sum]) => sum > 0).map(([words, sum]) => words + sum);
  return [...amounts, ...news];
}

import { UNLOCKS } from '../content/unlocks';
import { BOONS, RELICS, type ItemId } from '../content/items';
import { ZONES } from '../content/zones';
import type { Run } from './state';

const has = (ids: readonly string[], id: string): boolean => ids.includes(id);

/** Those of the abilities, items or events that this run may meet. */
export const available = <Id extends string>({ legacy }: Pick<Run, 'legacy'>, ids: Id[]): Id[] =>
  ids.filter((id) => !has(UNLOCKS, id) || has(legacy.unlocked, id));

export const isFresh = ({ legacy }: Pick<Run, 'legacy'>, id: string): boolean =>
  has(legacy.fresh, id);

/** In the first zone, what has just been unlocked comes first, so that it is sure to be seen. */
export function freshFirst<Id extends string>(run: Run, ids: Id[]): Id[] {
  if (run.day > ZONES[0]!.lastDay) return ids;
  return [...new Set([...ids.filter((id) => isFresh(run, id)), ...ids])];
}

export const relicsFor = (run: Run): ItemId[] => available(run, RELICS);

export const boonsFor = (run: Run): ItemId[] => available(run, BOONS);

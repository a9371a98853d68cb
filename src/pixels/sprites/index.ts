import { CREATURES } from './creatures';
import { FOOD } from './food';
import { NATURE } from './nature';
import type { Sprite } from './sprite';
import { THINGS } from './things';

export type { Gender, Sprite } from './sprite';

/** Matches name sprites by index: a new order needs a new version of each mode that does. */
export const SPRITES: readonly Sprite[] = [...CREATURES, ...FOOD, ...NATURE, ...THINGS];

import type { AbilityId } from './abilities';
import type { EventId } from './events';
import type { ItemId } from './items';

/** What only a feat brings into an adventure. A classic run has none of it. */
// prettier-ignore
export const UNLOCKS = [
  'parry', 'pilfer', 'meteor', 'blight', 'laststand', 'bloodprice',
  'icicle', 'feather', 'lantern', 'shell', 'dice', 'skull',
  'egg', 'rainbow', 'smith', 'witch',
  'heirloom', 'dowry', 'thirst', 'daring', 'patience',
] as const satisfies (AbilityId | ItemId | EventId)[];
export type UnlockId = (typeof UNLOCKS)[number];

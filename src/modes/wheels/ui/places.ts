// Where things stand in the arena: across in percent, and up from the ground in the stage's pixels.
import type { Slot } from '../board';

export const BRICK = 11;
export const TOWER_TOP = 60;
export const HAND_HEIGHT = 28;

const mirrored = (place: Slot, x: number): number => (place === 0 ? x : 100 - x);

/** On both sides the hero of the Squares is the one further left. */
export const heroX = (place: Slot, hero: Slot): number =>
  mirrored(place, hero === place ? 6.5 : 19.5);
export const towerX = (place: Slot): number => mirrored(place, 33);
export const wallX = (place: Slot): number => mirrored(place, 41.5);

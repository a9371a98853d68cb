// Where things stand in the arena: across in percent, and up from the ground as CSS lengths.
// arena.css works out --cell, one pixel of a figurine, and --storey, which grows in a tall arena.
import type { Slot } from '../board';

const mirrored = (place: Slot, x: number): number => (place === 0 ? x : 100 - x);

/** On both sides the hero of the Squares is the one further left. */
export const isOuter = (place: Slot, hero: Slot): boolean => hero === place;
export const heroX = (place: Slot, hero: Slot): number =>
  mirrored(place, isOuter(place, hero) ? 8 : 20.5);
export const towerX = (place: Slot): number => mirrored(place, 34.5);
export const wallX = (place: Slot): number => mirrored(place, 44);

/** So many cells above a hero's feet. The outer hero stands on a terrace. */
export const heroY = (place: Slot, hero: Slot, cells: number): string =>
  `calc(${Number(isOuter(place, hero))} * var(--terrace) + ${cells} * var(--cell))`;
export const brickY = (bricks: number): string => `calc(${bricks} * var(--brick))`;
export const TOWER_TOP = 'var(--tower)';

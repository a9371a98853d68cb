export type * from './feature';
export * from './installed';
export * from './Slot';
export type * from './slots';

export type * from './api';
export * from './code';
export * from './link';
export * from './open';
export type * from './platform';
export * from './protocol';

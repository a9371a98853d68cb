export * from './phase';
export * from './record';
export * from './size';

export * from './art';
export * from './palette';
export * from './picture';
export * from './prompt';
export * from './schema';
export * from './sketch';
export * from './sprites';
export * from './submission';

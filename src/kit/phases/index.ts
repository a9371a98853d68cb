export * from './rules';
export * from './schema';
export * from './timing';

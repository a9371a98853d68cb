export { expect, type Page } from '@playwright/test';
export * from './device';
export * from './drawing';
export * from './errors';
export * from './fixtures';
export * from './room';
export * from './screen';
export * from './server';

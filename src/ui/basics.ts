// The controls that the home screen needs. Its files import these, and all other files import the index.
export * from './atoms/Button';
export * from './atoms/Icon';
export type { IconName } from './atoms/icons';
export * from './atoms/PixelArt';
export * from './atoms/TextField';
export * from './base/back';
export * from './base/classes';
export * from './base/language';
export * from './molecules/Avatar';
export * from './organisms/Card';
export * from './organisms/Toasts';
export * from './base/preferences';
export * from './base/sound';
export * from './base/undelivered';

// QrCode brings a library, so it is imported by its path.
export * from './Announcement';
export * from './Badge';
export * from './Button';
export * from './Icon';
export * from './PixelArt';
export * from './ProgressBar';
export * from './Select';
export * from './TextField';
export * from './Toggle';
export type { IconName } from './icons';
export * from './patterns';

// Finished pictures: shown in a gallery, kept on the device, and shared as images.
export { dateOf } from './png';
export * from './FavouriteButton';
export * from './images';
export * from './podium';
export * from './PictureResults';
export * from './sharing';
export type { ShowcaseItem } from './Showcase';
export * from './keepPictures';

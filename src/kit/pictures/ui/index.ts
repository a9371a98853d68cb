// Finished pictures: shown in a gallery, kept on the device, and shared as images.
export { dateOf } from './png';
export * from './FavouriteButton';
export * from './images';
export * from './podium';
export * from './PodiumCardButton';
export * from './sharing';
export * from './Showcase';
export * from './keepPictures';

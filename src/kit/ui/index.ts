// What modes' screens share that needs both the kit and storage.
export { dateOf } from './canvas';
export * from './FavouriteButton';
export * from './images';
export * from './podium';
export * from './PodiumCardButton';
export * from './results';
export * from './sharing';
export * from './Showcase';
export * from './keepPictures';

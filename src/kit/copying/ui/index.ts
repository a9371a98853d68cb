export * from './Comparison';
export * from './Frame';
export * from './Memorise';
export * from './PictureActions';
export * from './strings';
export * from './Watching';

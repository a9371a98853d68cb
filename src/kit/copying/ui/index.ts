export * from './art';
export * from './Comparison';
export * from './Copying';
export * from './figures';
export * from './CopyLayout';
export * from './Memorise';
export { t as shared } from './messages';
export * from './PictureActions';
export * from './Watching';
